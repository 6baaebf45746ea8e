"""`scripts/run.py` installing with a real pip, from indexes that these tests set up."""

import os
import shutil
import socket
import ssl
import subprocess
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from scripts.installing import packages
from scripts.installing.causes import cause_of
from scripts.installing.packages import Failed, install
from tests.operations.indexes import index, wheel

ROOT = Path(__file__).resolve().parents[2]
PYTHON = "Scripts/python.exe" if os.name == "nt" else "bin/python"
WITH_TORCH = "plain\n\n# Optional: PyTorch\nreader; os_name == 'other'\ntorch==2.13.0\n"
PLAIN, READER = wheel("plain"), wheel("reader", requires=["torch"])
CUDA = wheel("torch", "2.13.0", requires=["nvidia"]), wheel("nvidia")
CPU = wheel("torch", "2.13.0+cpu")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="This concerns Linux.")


@pytest.fixture(scope="module")
def empty(tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return folder


@pytest.fixture
def nowhere():
    """An address that refuses connections."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unused.getsockname()[1]}/"


@pytest.fixture
def python(empty, tmp_path, nowhere, monkeypatch):
    """That of an empty environment, whose pip knows no index but those that a test names."""
    for name in list(os.environ):
        if name.startswith("PIP_") or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    own = {"CONFIG_FILE": os.devnull, "INDEX_URL": nowhere, "RETRIES": "0", "NO_CACHE_DIR": "1"}
    for name, value in own.items():
        monkeypatch.setenv(f"PIP_{name}", value)
    monkeypatch.setattr(packages, "CPU_INDEX", nowhere)
    return shutil.copytree(empty, tmp_path / ".venv", symlinks=True, copy_function=os.link) / PYTHON


@pytest.fixture
def start(python, tmp_path):
    """Runs `scripts/run.py` in a checkout whose program only says that it runs."""
    shutil.copytree(ROOT / "scripts/installing", tmp_path / "scripts/installing")
    for name in ("__init__.py", "environment.py", "run.py"):
        shutil.copy(ROOT / "scripts" / name, tmp_path / "scripts")
    (tmp_path / "manage.py").write_text("import plain, sys; print('Running', *sys.argv[1:])")
    (tmp_path / "requirements.txt").write_text("plain\n")

    def started(*arguments, python=sys.executable):
        command = [python, tmp_path / "scripts/run.py", *arguments]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.stdout + done.stderr

    return started


def installed(python):
    names = (path.name for path in packages._site_packages(python).iterdir())
    return {name for name in names if name.startswith(("plain", "reader", "torch", "nvidia"))}


def failure(python):
    with pytest.raises(Failed) as raised:
        install(python, "plain")
    return str(raised.value)


@on_linux
def test_linux_takes_the_cpu_build_and_cuda_only_when_asked(python, monkeypatch):
    with index(PLAIN, READER, *CUDA) as pypi, index(CPU) as pytorch:
        monkeypatch.setenv("PIP_INDEX_URL", pypi.url)
        monkeypatch.setattr(packages, "CPU_INDEX", pytorch.url)
        assert install(python, WITH_TORCH) == []
        assert (set(pypi.fetched), pytorch.fetched) == ({PLAIN[0], READER[0]}, [CPU[0]])
        assert install(python, WITH_TORCH, cuda=True) == []
        assert install(python, WITH_TORCH) == []
    assert {"nvidia", "reader", "torch-2.13.0.dist-info"} <= installed(python)


@on_linux
def test_out_of_reach_of_the_cpu_build_no_cuda_is_fetched(python, monkeypatch):
    with index(PLAIN, READER, *CUDA) as pypi:
        monkeypatch.setenv("PIP_INDEX_URL", pypi.url)
        [said] = install(python, WITH_TORCH)
    assert "without PyTorch" in said and "could not be reached" in said and "--cuda" in said
    assert pypi.fetched == [PLAIN[0]]


@on_linux
def test_a_path_that_is_too_long_leaves_no_half_of_torch(python, monkeypatch):
    with index(PLAIN, READER, wheel("torch", "2.13.0+cpu", files=["licence" * 40])) as mirror:
        monkeypatch.setenv("PIP_INDEX_URL", mirror.url)
        [said] = install(python, WITH_TORCH)
    assert "path of this folder is too long" in said and "--cuda" not in said
    assert installed(python) == {"plain", "plain-1.dist-info"}


def test_what_has_no_build_is_left_out_until_the_user_asks_again(start, tmp_path, monkeypatch):
    (tmp_path / "requirements.txt").write_text("plain\n\n# Optional: reading\nreader\n")
    with index(PLAIN, wheel("reader", tag="cp27-none-win32")) as pypi:
        monkeypatch.setenv("PIP_INDEX_URL", pypi.url)
        said = start("--port", "0")
    assert "goes without reading. There is no build of reader for Python 3." in said
    assert "Running serve --port 0" in said
    assert start() == "Running serve\n"
    with index(wheel("reader")) as pypi:
        monkeypatch.setenv("PIP_INDEX_URL", pypi.url)
        said = start("--install-again")
    assert "Successfully installed reader" in said and said.endswith("Running serve\n")


def test_a_package_that_an_interruption_cut_short_is_installed_again(python, monkeypatch):
    cut_short = packages._site_packages(python) / "plain-1.dist-info"
    cut_short.mkdir()
    (cut_short / "METADATA").write_text("Metadata-Version: 2.1\nName: plain\nVersion: 1\n")
    with index(PLAIN) as pypi:
        monkeypatch.setenv("PIP_INDEX_URL", pypi.url)
        install(python, "plain")
    assert "plain" in installed(python)


@on_linux
def test_another_python_gets_a_new_environment_and_a_failure_keeps_the_old(
    start, tmp_path, monkeypatch
):
    # To Crossline, the same program in another place is another Python.
    other = tmp_path / "other/bin/python"
    other.parent.mkdir(parents=True)
    shutil.copy(Path(sys.executable).resolve(), other)
    (tmp_path / "other/lib").symlink_to(Path(sys.base_prefix, "lib"))
    with index(PLAIN) as pypi:
        monkeypatch.setenv("PIP_INDEX_URL", pypi.url)
        start()
    said = start(python=other)
    assert "another Python" in said and "failed. The download server could not be reached" in said
    assert start() == "Running serve\n"
    with index(PLAIN) as pypi:
        monkeypatch.setenv("PIP_INDEX_URL", pypi.url)
        assert start(python=other).endswith("Running serve\n")
    assert f"home = {other.parent}" in (tmp_path / ".venv/pyvenv.cfg").read_text()
    assert not (tmp_path / ".venv-earlier").exists()


@on_linux
@pytest.mark.parametrize("fate", ["uninstalled", "upgraded"])
def test_an_environment_that_has_lost_its_python_is_made_anew(start, python, monkeypatch, fate):
    (python.parents[1] / "installed-requirements.txt").write_text("plain\n")
    if fate == "upgraded":
        libraries = packages._site_packages(python).parent
        libraries.rename(libraries.with_name("python3.0"))
    else:
        python.unlink()
        python.write_text("#!/bin/sh\necho 'No Python at C:/Python315'; exit 103")
        python.chmod(0o755)
    with index(PLAIN) as pypi:
        monkeypatch.setenv("PIP_INDEX_URL", pypi.url)
        assert start().endswith("Running serve\n")


def test_a_python_without_venv_is_named(start, tmp_path, monkeypatch):
    shutil.rmtree(tmp_path / ".venv")
    (tmp_path / "lacking").mkdir()
    (tmp_path / "lacking/venv.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "lacking"))
    assert f"apt install python3.{sys.version_info.minor}-venv" in start()


@pytest.mark.parametrize(
    ("offered", "status", "cause"),
    [
        ([PLAIN], 403, "forbidden"),
        ([PLAIN], 503, "has a fault"),
        ([(PLAIN[0], PLAIN[1][:200])], 200, "damaged"),
        ([("plain-1.tar.gz", b"To be compiled")], 200, "no build of plain"),
        ([wheel("plain", requires=["deep"])], 200, "no build of deep"),
    ],
)
def test_what_the_index_lacks_or_refuses_is_named(python, monkeypatch, offered, status, cause):
    with index(*offered, status=status) as pypi:
        monkeypatch.setenv("PIP_INDEX_URL", pypi.url)
        assert cause in failure(python)


def test_a_proxy_that_does_not_answer_is_named(python, nowhere, monkeypatch):
    monkeypatch.setenv("PIP_PROXY", nowhere)
    assert "proxy" in failure(python)


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed.")
def test_a_certificate_that_is_not_trusted_is_named_with_its_remedy(python, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = (
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=a -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    for name in ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        monkeypatch.delenv(name, raising=False)
    with index(PLAIN, tls=tls) as pypi:
        monkeypatch.setenv("PIP_INDEX_URL", pypi.url)
        assert "PIP_CERT" in failure(python)
        monkeypatch.setenv("PIP_CERT", str(certificate))
        assert install(python, "plain") == []


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        ("[Errno 28] No space left on device", "disk is full"),
        ("[WinError 112] Es steht nicht genug Speicherplatz zur Verfügung", "disk is full"),
        ("[Errno 2] No such file: 'C:\\'\nHINT: … have Windows Long Path support", "too long"),
        ("[Errno 13] Permission denied: '/opt/crossline/.venv'", "could not be written"),
        ("[Errno 5] Input/output error", "lines above"),
    ],
)
def test_a_fault_of_the_computer_is_not_blamed_on_the_connection(error, cause):
    retried = "WARNING: Retrying (Retry(total=4)) after connection broken by 'ReadTimeoutError'"
    assert cause in cause_of(f"{retried}\nERROR: Could not install packages: {error}")


def computer(system, machine, python="3.13", darwin=None):
    return {
        "sys_platform": system,
        "platform_machine": machine,
        "python_version": python,
        "platform_version": f"Darwin Kernel Version {darwin}: Mon" if darwin else "#1 SMP",
    }


MODEL = {"protobuf", "sentence-transformers", "sentencepiece", "torch"}


@pytest.mark.parametrize(
    ("described", "left_out"),
    [
        (computer("linux", "x86_64", "3.11"), set()),
        (computer("linux", "aarch64", "3.14"), set()),
        (computer("win32", "AMD64"), set()),
        (computer("darwin", "arm64", darwin="23.0.0"), set()),
        (computer("darwin", "arm64", darwin="22.6.0"), MODEL),
        (computer("darwin", "x86_64", darwin="24.1.0"), MODEL),
        (computer("linux", "x86_64", "3.15"), MODEL),
        (computer("win32", "AMD64", "3.15"), {*MODEL, "sentencex"}),
        (computer("win32", "ARM64"), {*MODEL, "sentencex", "psycopg"}),
    ],
)
def test_a_plain_pip_asks_for_nothing_that_has_no_build(described, left_out):
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    wanted = [Requirement(line) for line in lines if line and not line.startswith("#")]
    skipped = {one.name for one in wanted if one.marker and not one.marker.evaluate(described)}
    assert skipped - {"cryptography"} == left_out
