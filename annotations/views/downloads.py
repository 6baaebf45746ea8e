from django.http import HttpResponse

from annotations.exports.files import ExportedFile


def download(file: ExportedFile) -> HttpResponse:
    return HttpResponse(file.content, headers=file.headers)
