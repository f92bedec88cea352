- name: iloraz
  title: Iloraz
  draw: |
    a, b = pick(11, 49), pick(50, 99)
    answer = a / b
  statement: |
    Oblicz $a / b$.

    | licznik | mianownik |
    |---|---|
    | <<a>> | <<b>> |
  steps:
    - {points: 3, text: "Dzielimy licznik przez mianownik."}
  mistakes:
    - {value: b / a, why: "To odwrotność."}
- name: suma
  title: Suma z wykresu
  digits: 0
  draw: |
    a, b = pick(1, 9), pick(11, 19)
    answer = a + b
  statement: Dodaj wysokości obu słupków.
  plot: ax.bar(["A", "B"], [a, b])
  alt: Słupki o wysokościach <<a>> i <<b>>.
  steps:
    - {points: 1.5, text: "Odczytujemy obie wysokości."}
- name: wybor
  title: Wybór
  points: 2
  draw: a = pick(2, 99)
  statement: Która liczba jest większa niż <<a>>?
  options:
    - {text: "<<a + 1>>", why: "Jest o jeden większa.", right: true}
    - {text: "<<a - 1>>", why: "Jest o jeden mniejsza."}
- name: dowod
  title: Dowód
  draw: a = pick(2, 99)
  statement: Udowodnij, że $x^2 + <<a>> > 0$.
  rubric:
    - {points: 4, text: "Kwadrat jest nieujemny."}
