// The order of a work's versions. Choosing one for a place moves it there, and the others make room.
const places = [...document.querySelectorAll("select[name^=place]")];
let order = places.map((place) => place.value);

places.forEach((place, at) =>
  place.addEventListener("change", () => {
    order = order.filter((key) => key !== place.value).toSpliced(at, 0, place.value);
    places.forEach((one, n) => (one.value = order[n]));
  }),
);
