- name: wartosc-p
  title: Wartość p jednego progu
  section: "Precyzja: wiele progów naraz"
  draw: |
    n, target = pick(12, 40), pick(0.7, 0.92, 0.01)
    none = target**n
    one = n * (1 - target) * target ** (n - 1)
    answer = none + one
    require(0.01 < answer < 0.4)
  statement: |
    Wymagamy precyzji <<target>>. Liczba alarmów, które z góry wybrany próg daje w zbiorze
    kalibracyjnym, wynosi <<n>>. Dokładnie jeden z nich jest fałszywy. Oblicz wartość p tego progu.
  steps:
    - points: 1
      text: |
        Wartość p to prawdopodobieństwo najwyżej jednego fałszywego alarmu przy precyzji równej
        wymaganej. Liczba takich alarmów ma rozkład dwumianowy.
    - points: 1
      text: |
        Brak fałszywych alarmów ma prawdopodobieństwo $<<target>>^{<<n>>} = <<none>>$, a dokładnie
        jeden $<<n>> \cdot <<1 - target>> \cdot <<target>>^{<<n - 1>>} = <<one>>$.
    - points: 1
      text: |
        Wartość p jest ich sumą i wynosi <<answer>>.
  mistakes:
    - value: one
      why: |
        Trzeba doliczyć wynik jeszcze lepszy od zaobserwowanego, czyli brak fałszywych alarmów.
    - value: none + one / n
      why: |
        Fałszywy może być którykolwiek z alarmów, więc drugi składnik mnożymy przez ich liczbę.

- name: liczba-alarmow
  title: Najmniejsza próba przy wielu progach
  section: "Precyzja: wiele progów naraz"
  digits: 0
  draw: |
    m, target = pick(4, 25), pick(0.8, 0.96, 0.01)
    confidence = rng.choice([0.9, 0.95, 0.99])
    level = (1 - confidence) / m
    bound = ln(level) / ln(target)
    require(0.15 < bound % 1 < 0.85)
    answer = int(np.ceil(bound))
  statement: |
    Wymagamy precyzji <<target>> z ufnością <<confidence>>. Progi z ustalonej listy sprawdzamy z
    poprawką Bonferroniego, a ich liczba wynosi <<m>>. Ile co najmniej alarmów musi dać próg w
    zbiorze kalibracyjnym, żeby został przyjęty, jeśli wszystkie te alarmy są słuszne?
  steps:
    - points: 1
      text: |
        Każdy próg testujemy na poziomie $<<1 - confidence>> / <<m>> = <<level>>$.
    - points: 1
      text: |
        Przy $n$ alarmach, z których wszystkie są słuszne, wartość p wynosi $<<target>>^n$.
    - points: 1
      text: |
        Nie przekracza ona tego poziomu dla $n \ge \ln <<level>> / \ln <<target>> = <<bound>>$.
        Najmniejsza taka liczba całkowita to <<answer>>.
  mistakes:
    - value: np.ceil(ln(1 - confidence) / ln(target))
      why: |
        Tyle wystarczyłoby dla jednego progu. Poziom testu trzeba podzielić przez liczbę progów.
    - value: answer - 1
      why: |
        Po zaokrągleniu w dół wartość p jest jeszcze za duża.

- name: wykres
  title: Próg z rozkładu liczby przeoczeń
  section: Próg z zapasem
  digits: 2
  tolerance: 0
  draw: |
    n, recall = pick(25, 60, 5), rng.choice([0.8, 0.85, 0.9])
    confidence = rng.choice([0.8, 0.9, 0.95])
    lowest = np.sort(picks(8, 0.03, 0.45, 0.01))
    ratios = [(n - i) / (i + 1) * (1 - recall) / recall for i in range(6)]
    at_most = np.round(np.cumsum(recall**n * np.cumprod([1, *ratios])), 3)
    require(np.min(np.abs(at_most - (1 - confidence))) > 0.015)
    k = int(np.sum(at_most <= 1 - confidence)) - 1
    require(1 <= k <= 5)
    answer = lowest[k]
  plot: |
    shown = at_most[at_most <= 0.4]
    ax.plot(np.arange(len(shown)), shown, "o", color=COLORS["logistic"], clip_on=False)
    ax.set(xlabel="najwyżej k przeoczeń", ylabel="prawdopodobieństwo", ylim=(0, 0.4))
    ax.set(xticks=np.arange(7), yticks=np.linspace(0, 0.4, 9), xlim=(-0.4, 6.4))
  alt: |
    Prawdopodobieństwa najwyżej k przeoczeń, kolejno dla k od 0 do 6: <<at_most>>.
  statement: |
    Liczba chorych w zbiorze kalibracyjnym wynosi <<n>>, a najniższe z ich prognoz to: <<lowest>>.
    Wykres pokazuje, jak często próg o czułości <<recall>> przeocza najwyżej $k$ osób w takiej
    próbie; pominięto wartości powyżej 0,4. Wyznacz najwyższy próg, który gwarantuje tę czułość z
    ufnością <<confidence>>. Alarm dostaje także prognoza równa progowi.
  steps:
    - points: 1
      text: |
        Próg, który nie spełnia wymagania, może przejść sprawdzian z prawdopodobieństwem najwyżej
        $\delta = <<1 - confidence>>$.
    - points: 1
      text: |
        Ostatni punkt, który nie leży powyżej tej wartości, odpowiada $k = <<k>>$.
    - points: 1
      text: |
        Progiem jest prognoza z miejsca $k + 1$ od dołu, czyli <<answer>>.
  mistakes:
    - value: lowest[k - 1]
      why: |
        Prognoza równa progowi dostaje alarm, więc ten próg przeocza o jedną osobę mniej, niż wolno.
    - value: lowest[k + 1]
      why: |
        Przy tylu przeoczeniach prawdopodobieństwo przekracza już $\delta$.

- name: raport
  title: Raport o progu z gwarancją
  section: Pułapki
  points: 2
  draw: |
    recall, confidence = rng.choice([0.8, 0.85, 0.9]), rng.choice([0.95, 0.98, 0.99])
    n, models = pick(100, 400, 20), rng.choice([4, 5, 10])
    fpr = pick(0.2, 0.45, 0.01)
  statement: |
    Raport opisuje próg, który gwarantuje czułość <<recall>> z ufnością <<confidence>> w wykrywaniu
    oszustw. Wyznaczono go dla jednego, wcześniej ustalonego modelu, na świeżej próbie niezależnych
    transakcji. Liczba oszustw w tej próbie wynosi <<n>>, a FPR progu <<fpr>>. W przyszłości zespół
    chce wybierać spośród kilku modeli; ich liczba wyniesie <<models>>.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Oddziel wymaganie, które dotyczy transakcji, od ufności, która dotyczy losowania próby.
  conclusions:
    - sound: |
        Odsetek prób kalibracyjnych, które dałyby próg o zbyt małej czułości, nie przekracza
        <<1 - confidence>>.
      faulty: |
        Odsetek oszustw, które wybrany próg przeoczy w całej populacji, nie przekracza
        <<1 - confidence>>.
      why: |
        Ufność dotyczy losowania próby. Odsetek przeoczeń ogranicza wymagana czułość.
    - sound: |
        Żeby wybrać model na tej samej próbie i zachować ufność, wystarczy dla każdego przyjąć
        $\delta$ równe <<(1 - confidence) / models>>.
      faulty: |
        Żeby wybrać model na tej samej próbie i zachować ufność, wystarczy dla każdego przyjąć
        $\delta$ równe <<1 - confidence>>.
      why: |
        Każdy model ma własną okazję do przypadkowo dobrego wyniku, więc $\delta$ dzielimy przez
        liczbę modeli.
    - sound: |
        W samej próbie kalibracyjnej czułość wybranego progu jest wyższa od wymaganej.
      faulty: |
        W samej próbie kalibracyjnej czułość wybranego progu jest równa wymaganej.
      why: |
        Próg bez zapasu nie spełniałby wymagania w populacji mniej więcej co drugi raz.
    - sound: |
        W pojedynczym tygodniu czułość może wypaść poniżej wymaganej, nawet jeśli próg jest dobry.
      faulty: |
        Jeśli w pojedynczym tygodniu czułość wypadnie poniżej wymaganej, to próg nie jest dobry.
      why: |
        Gwarancja dotyczy populacji, a każda partia transakcji ma własny szum.
    - sound: |
        Gdy oszuści zmienią sposób działania, gwarancja przestanie obowiązywać, choć metoda nie
        zakłada żadnego szczególnego rozkładu.
      faulty: |
        Gdy oszuści zmienią sposób działania, gwarancja będzie nadal obowiązywać, bo metoda nie
        zakłada żadnego szczególnego rozkładu.
      why: |
        Rozkład może być dowolny, ale musi być taki sam w próbie i w przyszłości.

- name: dowod
  title: Co wynika z gwarancji
  section: Próg z zapasem
  statement: |
    Alarm dostaje obserwacja, której wynik jest co najmniej równy progowi. Obserwacje kalibracyjne
    są niezależne. Rozstrzygnij, czy poniższe zdanie jest prawdziwe. Jeśli tak, udowodnij je, a
    jeśli nie, podaj kontrprzykład albo inaczej je obal. Punkty są za uzasadnienie.
  cases:
    - name: nizszy-prog
      practice: true
      statement: |
        > Jeśli próg ma w populacji wymaganą czułość, to ma ją także każdy próg od niego niższy.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Wynik, który osiąga wyższy próg, osiąga też niższy, więc żadna obserwacja pozytywna nie
            traci alarmu.
        - points: 1,5
          text: |
            Licznik czułości nie maleje, a mianownik nie zależy od progu.
    - name: wyzszy-prog
      practice: true
      statement: |
        > Jeśli próg ma w populacji wymaganą precyzję, to ma ją także każdy wyższy próg, który daje
        > jakieś alarmy.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech populacja składa się z czterech osób, które od najwyższego wyniku mają etykiety 0,
            1, 1 i 1. Wymagamy precyzji 0,7.
        - points: 1,5
          text: |
            Alarm dla wszystkich ma precyzję 0,75, a alarm dla dwóch pierwszych osób tylko 0,5.
    - name: najnizszy-wynik
      statement: |
        > Jeśli wyniki nie mają remisów, to próg równy najniższemu z wyników $n$ chorych ma w
        > populacji czułość mniejszą od $r$ z prawdopodobieństwem $r^n$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Niech $t$ będzie najwyższym progiem o czułości $r$. Wybrany próg ma mniejszą czułość
            dokładnie wtedy, gdy wszystkie $n$ wyników leży powyżej $t$.
        - points: 1,5
          text: |
            Każdy z nich leży tam z prawdopodobieństwem $r$, niezależnie od pozostałych.
    - name: dwie-gwarancje
      statement: |
        > Jeśli każda z dwóch gwarancji ma ufność 0,95, to obie naraz są spełnione z
        > prawdopodobieństwem co najmniej 0,9, nawet gdy korzystają z tej samej próby.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Prawdopodobieństwo, że zajdzie choć jedno z dwóch zdarzeń, nie przekracza sumy ich
            prawdopodobieństw. Nie wymaga to niezależności.
        - points: 1,5
          text: |
            Któraś gwarancja zawodzi więc z prawdopodobieństwem najwyżej $0{,}05 + 0{,}05 = 0{,}1$.
    - name: bez-przeoczen
      statement: |
        > Jeśli z góry wybrany próg wykrył wszystkich dziesięciu chorych w próbie, to z ufnością
        > 0,95 jego czułość wynosi co najmniej 0,9.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Próg o czułości 0,8 nie spełnia wymagania, a wykrywa wszystkich dziesięciu z
            prawdopodobieństwem $0{,}8^{10} = 0{,}107$.
        - points: 1,5
          text: |
            Zostałby więc przyjęty częściej niż w dopuszczalnych 5% losowań.
    - name: srednia-czulosc
      statement: |
        > Jeśli metoda gwarantuje czułość 0,9 z ufnością 0,95, to czułość wybranego progu,
        > uśredniona po losowaniach próby, wynosi co najmniej 0,9.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Gwarancja nie mówi, jak złe są nieudane losowania. Niech metoda daje czułość 0,9 w 95%
            losowań, a w pozostałych 0,5.
        - points: 1,5
          text: |
            Średnia wynosi wtedy $0{,}95 \cdot 0{,}9 + 0{,}05 \cdot 0{,}5 = 0{,}88$.
