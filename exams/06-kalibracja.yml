- name: punkt
  title: Punkt krzywej kalibracji
  draw: |
    y = np.array(rng.sample([1] * 4 + [0] * 4, 8))
    p = picks(8, 0.05, 0.95, 0.05)
    upper = p > 0.5
    require(0.5 not in p and upper.sum() == 5)
    answer = y[upper].mean() - p[upper].mean()
    require(abs(answer) > 0.04)
  statement: |
    Krzywą kalibracji rysujemy z dwóch przedziałów prognoz: [0; 0,5] i (0,5; 1]. Wyznacz punkt
    krzywej dla górnego przedziału i od jego współrzędnej pionowej odejmij poziomą.

    | obserwacja | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |
    |---|---|---|---|---|---|---|---|---|
    | etykieta | <<y>> |
    | prognoza | <<p>> |
  steps:
    - points: 1
      text: |
        Do górnego przedziału należą prognozy: <<p[upper]>>. Ich średnia, czyli współrzędna pozioma,
        to <<p[upper].mean()>>.
    - points: 1
      text: |
        Współrzędna pionowa to odsetek obserwacji pozytywnych:
        $<<y[upper].sum()>> / 5 = <<y[upper].mean()>>$.
    - points: 1
      text: |
        Różnica wynosi <<answer>>. Wartość ujemna oznacza prognozy zawyżone, a dodatnia zaniżone.
  mistakes:
    - value: y[upper].mean() - 0.75
      why: |
        Współrzędną poziomą jest średnia prognoza, a nie środek przedziału.

- name: funkcja
  title: Funkcja kalibracji
  draw: |
    share = picks(2, 0.1, 0.45, 0.05)
    share = np.append(share, round(1 - share.sum(), 2))
    eta = np.sort(picks(3, 0.1, 0.9, 0.05))
    low, high = pick(0.05, 0.3, 0.05), pick(0.6, 0.95, 0.05)
    answer = share[1:] @ eta[1:] / share[1:].sum()
  statement: |
    Populacja składa się z trzech grup. Oblicz wartość funkcji kalibracji modelu w punkcie <<high>>.

    | grupa | A | B | C |
    |---|---|---|---|
    | udział w populacji | <<share>> |
    | prawdziwe prawdopodobieństwo | <<eta>> |
    | prognoza modelu | <<low>> | <<high>> | <<high>> |
  steps:
    - points: 1
      text: |
        Prognozę <<high>> dostają grupy B i C, czyli <<share[1:].sum()>> populacji.
    - points: 1
      text: |
        Obserwacje pozytywne z tych grup to
        $<<share[1]>> \cdot <<eta[1]>> + <<share[2]>> \cdot <<eta[2]>> = <<share[1:] @ eta[1:]>>$
        populacji.
    - points: 1
      text: |
        Stąd $c(<<high>>) = <<share[1:] @ eta[1:]>> / <<share[1:].sum()>> = <<answer>>$.
  mistakes:
    - value: eta[1:].mean()
      why: |
        Grupy mają różne udziały, więc średnia musi być ważona.

- name: platt
  title: Próg w skali sprzed kalibracji
  draw: |
    a, b, t = pick(3, 7, 0.5), pick(-4, -1.5, 0.1), pick(0.15, 0.4, 0.05)
    answer = (logit(t) - b) / a
    require(0.1 < answer < 0.9)
  statement: |
    Skalowanie Platta zamienia wynik $s$ na prognozę $\sigma(as + b)$, gdzie $a = <<a>>$ i
    $b = <<b>>$. Decyzja jest pozytywna, gdy prognoza po kalibracji przekracza <<t>>. Jaki próg
    nałożony wprost na wynik $s$ daje te same decyzje?
  steps:
    - points: 1
      text: |
        Sigmoida jest rosnąca, więc warunek można zapisać jako
        $as + b > \operatorname{logit} <<t>>$.
    - points: 1
      text: |
        Prawa strona to $\ln(<<t>> / <<1 - t>>) = <<logit(t)>>$.
    - points: 1
      text: |
        Ponieważ $a > 0$, próg wynosi $(<<logit(t)>> - <<b>>) / <<a>> = <<answer>>$.
  mistakes:
    - value: (t - b) / a
      why: |
        Pominięto sigmoidę: z $as + b$ trzeba porównać logit progu.

- name: pewnosc
  title: Model zbyt pewny
  draw: |
    k, p = pick(1.5, 3, 0.1), pick(0.7, 0.98, 0.01)
    answer = sigmoid(logit(p) / k)
  statement: |
    Logit prognozy pewnego modelu jest zawsze iloczynem logitu prawdziwego prawdopodobieństwa i
    liczby <<k>>. Jakiego odsetka obserwacji pozytywnych należy oczekiwać wśród obserwacji z
    prognozą <<p>>?
  steps:
    - points: 1
      text: |
        Logit prognozy wynosi $\ln(<<p>> / <<1 - p>>) = <<logit(p)>>$.
    - points: 1
      text: |
        Logit prawdziwego prawdopodobieństwa to $<<logit(p)>> / <<k>> = <<logit(p) / k>>$.
    - points: 1
      text: |
        Oczekiwany odsetek wynosi
        $\sigma(<<logit(p) / k>>) = <<answer>>$.
  mistakes:
    - value: sigmoid(logit(p) * k)
      why: |
        Logit pomnożono, a trzeba go podzielić: prawdziwe prawdopodobieństwo leży bliżej 0,5 niż
        prognoza.
