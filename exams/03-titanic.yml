- name: macierz
  title: Precyzja z czułości i swoistości
  draw: |
    positives, negatives = pick(40, 160, 20), pick(200, 500, 20)
    recall, specificity = pick(0.6, 0.9, 0.05), pick(0.7, 0.95, 0.05)
    tp, fp = recall * positives, (1 - specificity) * negatives
    answer = tp / (tp + fp)
  statement: |
    Test sprawdzono na <<positives>> osobach chorych i <<negatives>> zdrowych. Czułość wyniosła
    <<recall>>, a swoistość <<specificity>>. Oblicz precyzję.
  steps:
    - points: 1
      text: |
        $\mathrm{TP} = <<recall>> \cdot <<positives>> = <<tp>>$.
    - points: 1
      text: |
        $\mathrm{FP} = (1 - <<specificity>>) \cdot <<negatives>> = <<fp>>$.
    - points: 1
      text: |
        Precyzja wynosi
        $\mathrm{TP} / (\mathrm{TP} + \mathrm{FP}) = <<tp>> / <<tp + fp>> = <<answer>>$.
  mistakes:
    - value: tp / (tp + specificity * negatives)
      why: |
        Swoistość wyznacza TN, a fałszywe alarmy to reszta osób zdrowych.

- name: f1
  title: Miara F1 przy zadanym progu
  draw: |
    y = np.array(rng.sample([1] * 4 + [0] * 4, 8))
    p = picks(8, 0.05, 0.95, 0.05)
    t = pick(0.22, 0.72, 0.1)
    tp, fp = sum((p > t) & (y == 1)), sum((p > t) & (y == 0))
    require(1 <= tp <= 3 and 1 <= fp <= 3)
    precision, recall = tp / (tp + fp), tp / 4
    answer = 2 * precision * recall / (precision + recall)
  statement: |
    Decyzja jest pozytywna, gdy prognoza przekracza <<t>>. Oblicz miarę $F_1$.

    | obserwacja | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |
    |---|---|---|---|---|---|---|---|---|
    | etykieta | <<y>> |
    | prognoza | <<p>> |
  steps:
    - points: 1
      text: |
        Przy tym progu $\mathrm{TP} = <<tp>>$, $\mathrm{FP} = <<fp>>$ i $\mathrm{FN} = <<4 - tp>>$.
    - points: 1
      text: |
        Precyzja wynosi <<precision>>, a czułość <<recall>>.
    - points: 1
      text: |
        $F_1$ to ich średnia harmoniczna:
        $2 \cdot <<precision>> \cdot <<recall>> / <<precision + recall>> = <<answer>>$.
  mistakes:
    - value: (precision + recall) / 2
      why: |
        To średnia arytmetyczna, a nie harmoniczna.

- name: blad-czulosci
  title: Błąd standardowy czułości
  draw: |
    tp, fn, fp, tn = pick(20, 70), pick(8, 25), pick(10, 40), pick(150, 400)
    recall = tp / (tp + fn)
    answer = sqrt(recall * (1 - recall) / (tp + fn))
  statement: |
    Na zbiorze testowym ustalona wcześniej reguła dała $\mathrm{TP} = <<tp>>$,
    $\mathrm{FN} = <<fn>>$, $\mathrm{FP} = <<fp>>$ i $\mathrm{TN} = <<tn>>$. Oszacuj błąd
    standardowy czułości.
  steps:
    - points: 1
      text: |
        Czułość zależy tylko od obserwacji pozytywnych, a tych jest $N_+ = <<tp + fn>>$.
    - points: 1
      text: |
        Jej oszacowanie to $<<tp>> / <<tp + fn>> = <<recall>>$.
    - points: 1
      text: |
        Błąd standardowy wynosi $\sqrt{<<recall>> \cdot <<1 - recall>> / <<tp + fn>>} = <<answer>>$.
  mistakes:
    - value: sqrt(recall * (1 - recall) / (tp + fn + fp + tn))
      why: |
        W mianowniku jest cały zbiór, a powinny być same obserwacje pozytywne.

- name: potok
  title: Imputacja i skalowanie w potoku
  draw: |
    train = picks(3, 18, 60)
    median = np.median(train)
    filled = np.append(train, median)
    x = pick(20, 70)
    answer = (x - filled.mean()) / filled.std()
    require(0.3 < abs(answer) < 2.5)
  statement: |
    W zbiorze treningowym są cztery osoby. Wiek trzech z nich to: <<train>>, a wiek czwartej jest
    nieznany. Potok najpierw wypełnia luki medianą, a potem odejmuje średnią i dzieli wynik przez
    odchylenie standardowe, liczone z dzieleniem przez $N$. Na jaką liczbę potok zamieni wiek osoby
    ze zbioru testowego, równy <<x>>?
  steps:
    - points: 1
      text: |
        Mediana wynosi <<median>>, więc skalowanie uczy się na wartościach: <<filled>>.
    - points: 1
      text: |
        Ich średnia to <<filled.mean()>>, wariancja <<filled.var()>>, a odchylenie standardowe
        <<filled.std()>>.
    - points: 1
      text: |
        Wynik to $(<<x>> - <<filled.mean()>>) / <<filled.std()>> = <<answer>>$.
  mistakes:
    - value: (x - train.mean()) / train.std()
      why: |
        Średnią i odchylenie standardowe policzono z trzech liczb, a po imputacji są cztery.
