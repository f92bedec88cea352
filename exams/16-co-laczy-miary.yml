- name: murphy
  title: Punkt diagramu Murphy’ego
  draw: |
    y = np.array(rng.sample([1] * 4 + [0] * 4, 8))
    p, t = picks(8, 0.05, 0.95, 0.05), pick(0.16, 0.84, 0.02)
    fp, fn = sum((p > t) & (y == 0)), sum((p <= t) & (y == 1))
    require(t not in p and 1 <= fp <= 3 and 1 <= fn <= 3)
    answer = (t * fp + (1 - t) * fn) / 8
  statement: |
    Oblicz wysokość diagramu Murphy’ego, czyli średnią stratę elementarną, przy progu <<t>>.

    | obserwacja | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |
    |---|---|---|---|---|---|---|---|---|
    | etykieta | <<y>> |
    | prognoza | <<p>> |
  steps:
    - points: 1
      text: |
        Przy tym progu $\mathrm{FP} = <<fp>>$ i $\mathrm{FN} = <<fn>>$.
    - points: 1
      text: |
        Fałszywy alarm ma stratę $t = <<t>>$, a przeoczenie $1 - t = <<1 - t>>$.
    - points: 1
      text: |
        Średnia wynosi $(<<fp>> \cdot <<t>> + <<fn>> \cdot <<1 - t>>) / 8 = <<answer>>$.
  mistakes:
    - value: ((1 - t) * fp + t * fn) / 8
      why: |
        Zamieniono straty obu pomyłek.

- name: grupowanie
  title: Strata grupowania
  digits: 4
  draw: |
    share = pick(0.2, 0.45, 0.05)
    low, high, p = pick(0.05, 0.3, 0.05), pick(0.5, 0.9, 0.05), pick(0.2, 0.7, 0.1)
    c = (1 - share) * low + share * high
    answer = (1 - share) * (low - c) ** 2 + share * (high - c) ** 2
  statement: |
    W części populacji równej <<share>> prawdziwe prawdopodobieństwo wynosi <<high>>, a w pozostałej
    <<low>>. Model daje wszystkim prognozę <<p>>. Oblicz jego stratę grupowania dla błędu
    kwadratowego.
  steps:
    - points: 1
      text: |
        Prognoza po idealnej kalibracji to
        $C = <<share>> \cdot <<high>> + <<1 - share>> \cdot <<low>> = <<c>>$.
    - points: 1
      text: |
        Kwadraty jej odległości od prawdziwych prawdopodobieństw to <<(high - c) ** 2>> i
        <<(low - c) ** 2>>.
    - points: 1
      text: |
        Ich średnia ważona wynosi <<answer>> i nie zależy od prognozy modelu.
  mistakes:
    - value: answer + (p - c) ** 2
      why: |
        Doliczono błąd kalibracji.
