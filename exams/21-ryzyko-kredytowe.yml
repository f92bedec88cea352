- name: iv
  title: Wartość informacyjna cechy
  draw: |
    bad, good = np.sort(picks(3, 10, 90, 5))[::-1], np.sort(picks(3, 100, 600, 50))
    b, g = bad / bad.sum(), good / good.sum()
    answer = (b - g) @ ln(b / g)
    require(answer < 1.2 and all(abs(b - g) > 0.01))
  statement: |
    Oblicz wartość informacyjną (IV) cechy o trzech kategoriach.

    | kategoria | A | B | C |
    |---|---|---|---|
    | złe kredyty | <<bad>> |
    | dobre kredyty | <<good>> |
  steps:
    - points: 1
      text: |
        Udziały kategorii wśród złych kredytów to: <<b>>, a wśród dobrych: <<g>>.
    - points: 1
      text: |
        WoE, czyli $\ln(b_j / g_j)$, wynosi: <<ln(b / g)>>.
    - points: 1
      text: |
        IV jest sumą iloczynów $(b_j - g_j) \cdot \mathrm{WoE}_j$: <<answer>>.
  mistakes:
    - value: b @ ln(b / g)
      why: |
        WoE mnożymy przez różnicę udziałów, a nie przez udział wśród złych.

- name: psi
  title: PSI na tle przypadku
  digits: 1
  draw: |
    n, m = pick(500, 2000, 500), pick(200, 800, 100)
    old, new = picks(2, 0.2, 0.45, 0.05), picks(2, 0.15, 0.45, 0.05)
    old, new = np.append(old, round(1 - old.sum(), 2)), np.append(new, round(1 - new.sum(), 2))
    terms = (new - old) * ln(new / old)
    answer = terms.sum() / (1 / n + 1 / m)
    require(all(old != new) and answer < 60)
  statement: |
    Tabela podaje udziały trzech klas ratingowych w dwóch niezależnych próbach. Oblicz statystykę,
    którą porównuje się z rozkładem chi-kwadrat, żeby sprawdzić, czy PSI jest większe, niż
    wynikałoby z przypadku.

    | próba | liczba kredytów | A | B | C |
    |---|---|---|---|---|
    | stara | <<n>> | <<old>> |
    | nowa | <<m>> | <<new>> |
  steps:
    - points: 1
      text: |
        Składniki $(v_j - u_j) \ln(v_j / u_j)$ to: <<terms>>.
    - points: 1
      text: |
        Ich suma to $\mathrm{PSI} = <<terms.sum()>>$.
    - points: 1
      text: |
        Dzielimy ją przez $1/n + 1/m = <<1 / n + 1 / m>>$ i dostajemy <<answer>>, przy dwóch
        stopniach swobody.
  mistakes:
    - value: terms.sum() * (n + m)
      why: |
        Liczebności wchodzą do wzoru przez sumę odwrotności.
