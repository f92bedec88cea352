- name: prog
  title: Próg z zysków i strat
  draw: |
    gain, loss, fee = pick(200, 900, 50), pick(2000, 6000, 500), pick(20, 100, 20)
    answer = (gain + fee) / (gain + loss)
  statement: |
    Na dobrym kredycie bank zarabia <<gain>> zł, a na złym traci <<loss>> zł. Każda odmowa kosztuje
    go <<fee>> zł, niezależnie od tego, jaki byłby kredyt. Powyżej jakiego prawdopodobieństwa złego
    kredytu opłaca się odmówić?
  steps:
    - points: 1
      text: |
        Przy prawdopodobieństwie $p$ udzielenie kredytu ma oczekiwany koszt
        $<<loss>> \, p - <<gain>> \, (1 - p)$.
    - points: 1
      text: |
        Odmowa jest tańsza, gdy ten koszt przekracza <<fee>>, czyli gdy
        $<<gain + loss>> \, p > <<gain + fee>>$.
    - points: 1
      text: |
        Próg wynosi $<<gain + fee>> / <<gain + loss>> = <<answer>>$.
  mistakes:
    - value: gain / (gain + loss)
      why: |
        Pominięto koszt odmowy.

- name: punkt-roc
  title: Najtańszy punkt krzywej ROC
  draw: |
    prevalence, c_fn = pick(0.1, 0.3, 0.05), pick(3, 9)
    fpr = np.array([pick(0.05, 0.15, 0.05), pick(0.2, 0.35, 0.05), pick(0.45, 0.6, 0.05)])
    tpr = np.array([pick(0.4, 0.55, 0.05), pick(0.65, 0.8, 0.05), pick(0.85, 0.95, 0.05)])
    costs = c_fn * prevalence * (1 - tpr) + (1 - prevalence) * fpr
    answer = costs.min()
    require(np.sort(costs)[1] - answer > 0.01)
  statement: |
    Fałszywy alarm kosztuje 1, przeoczenie <<c_fn>>, a poprawne decyzje nic. Częstość klasy
    pozytywnej wynosi <<prevalence>>. Oblicz oczekiwany koszt na obserwację przy najtańszym z trzech
    progów.

    | próg | A | B | C |
    |---|---|---|---|
    | FPR | <<fpr>> |
    | TPR | <<tpr>> |
  steps:
    - points: 1
      text: |
        Oczekiwany koszt to
        $<<c_fn * prevalence>> \cdot (1 - \mathrm{TPR}) + <<1 - prevalence>> \cdot \mathrm{FPR}$.
    - points: 1
      text: |
        Dla kolejnych progów wynosi on: <<costs>>.
    - points: 1
      text: |
        Najmniejszy jest koszt <<answer>>.
  mistakes:
    - value: (c_fn * (1 - tpr) + fpr).min()
      why: |
        Oba odsetki błędów trzeba pomnożyć przez częstości ich klas.

- name: korzysc
  title: Korzyść netto ponad „zawsze tak”
  draw: |
    n, positives = pick(400, 1000, 100), pick(80, 160, 10)
    tp, fp, t = positives - pick(5, 25, 5), pick(60, 160, 10), pick(0.1, 0.25, 0.05)
    odds = t / (1 - t)
    model, always = (tp - fp * odds) / n, (positives - (n - positives) * odds) / n
    answer = model - always
    require(answer > 0.01 and model > 0)
  statement: |
    Wśród <<n>> pacjentów jest <<positives>> chorych. Przy progu <<t>> model daje
    $\mathrm{TP} = <<tp>>$ i $\mathrm{FP} = <<fp>>$. O ile jego korzyść netto przy tym progu
    przewyższa korzyść netto leczenia wszystkich?
  steps:
    - points: 1
      text: |
        Fałszywy alarm ma wagę $t / (1 - t) = <<odds>>$, więc korzyść netto modelu to
        $(<<tp>> - <<fp>> \cdot <<odds>>) / <<n>> = <<model>>$.
    - points: 1
      text: |
        Leczenie wszystkich daje
        $(<<positives>> - <<n - positives>> \cdot <<odds>>) / <<n>> = <<always>>$.
    - points: 1
      text: |
        Różnica wynosi <<answer>>.
  mistakes:
    - value: model
      why: |
        To korzyść netto modelu, czyli jego przewaga nad regułą, która nikogo nie leczy.

- name: trzy-decyzje
  title: Decyzja bayesowska z trzech
  digits: 2
  draw: |
    p = picks(2, 0.1, 0.4, 0.05)
    p = np.append(round(1 - p.sum(), 2), p)
    send = np.array([0, pick(10, 30, 5), pick(60, 120, 10)])
    repair = np.array([pick(6, 14), pick(6, 14), pick(30, 50, 5)])
    scrap = np.array([pick(30, 50, 5), pick(15, 25, 5), 0])
    costs = np.array([send, repair, scrap]) @ p
    answer = costs.min()
    require(np.sort(costs)[1] - answer > 0.5)
  statement: |
    Tabela podaje prawdziwe prawdopodobieństwa trzech stanów pewnego wyrobu i koszty trzech decyzji
    w złotych. Oblicz oczekiwany koszt decyzji bayesowskiej.

    | stan | dobry | z usterką | wadliwy |
    |---|---|---|---|
    | prawdopodobieństwo | <<p>> |
    | wysłać | <<send>> |
    | naprawić | <<repair>> |
    | wyrzucić | <<scrap>> |
  steps:
    - points: 1
      text: |
        Oczekiwany koszt decyzji to suma jej kosztów ważonych prawdopodobieństwami stanów.
    - points: 1
      text: |
        Dla kolejnych decyzji wynosi on: <<costs>>.
    - points: 1
      text: |
        Decyzja bayesowska ma najmniejszy z nich: <<answer>>.
  mistakes:
    - value: np.array([send, repair, scrap]).min(axis=0) @ p
      why: |
        Tyle kosztowałyby decyzje kogoś, kto zna stan wyrobu.
