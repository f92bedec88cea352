- id: dwa
  section: Dwie liczby
  question: Ile to $1 + 1$?
  right: {text: Dwa., why: Tak się dodaje.}
  wrong: [{text: Jeden., why: To iloczyn.}, {text: Zero., why: To różnica.}]

- id: polowy
  section: "Pułapka: ułamek p"
  question: Ile to dwie połowy?
  right: {text: Całość., why: Tak się dodaje.}
  wrong: [{text: Ćwierć., why: To iloczyn.}, {text: Nic., why: To różnica.}]

- id: szereg
  section: Szeregi
  question: ★ Czy szereg harmoniczny ma sumę?
  right: {text: Nie., why: Rośnie bez końca.}
  wrong: [{text: Tak., why: Wyrazy maleją zbyt wolno.}]
