- name: suma
  title: Suma ułamków
  section: Dwie liczby
  draw: |
    a, b = pick(0.103, 0.393, 0.01), pick(0.41, 0.59, 0.01)
    answer = a + b
  statement: |
    Oblicz sumę

    $$
    a + b.
    $$

    | a | b |
    |---|---|
    | <<a>> | <<b>> |
  steps:
    - {points: 1, text: "Odczytaj $a$ i $b$."}
    - {points: 1, text: "Dodaj je: <<answer>>."}
  mistakes:
    - {value: a - b, why: To różnica.}

- name: wykres
  title: Odczyt z wykresu
  section: Dwie liczby
  draw: |
    top = pick(2, 40)
  statement: Dokąd sięga odcinek?
  plot: |
    ax.plot([0, 1], [0, top])
  alt: Odcinek sięga do <<top>>.
  hint: Spójrz na prawy koniec.
  options:
    - {text: Do <<top>>., why: Tam się kończy., right: true}
    - {text: Do zera., why: Tam się zaczyna.}

- name: dowod
  title: Dowód
  section: Szeregi
  statement: Udowodnij albo obal.
  cases:
    - name: parzyste
      practice: true
      statement: Suma liczb parzystych jest parzysta.
      verdict: prawda
      rubric:
        - {points: "0,5", text: To prawda.}
        - {points: 1, text: "Zachodzi $2a + 2b = 2(a + b)$."}
    - name: nieparzyste
      statement: Suma liczb nieparzystych jest nieparzysta.
      verdict: fałsz
      rubric:
        - {points: "1,5", text: To fałsz.}
