- name: slowa-klas
  title: Prognoza ze słów klas
  section: Od następnego tokenu do klasy
  draw: |
    logs = np.sort(picks(3, -3, -0.7, 0.1))[::-1]
    u = exp(logs)
    require(u.sum() < 0.95)
    answer = (u[0] + u[2]) / u.sum()
  statement: |
    Model językowy podał logarytmy prawdopodobieństw pierwszego tokenu odpowiedzi. Słowami klasy
    pozytywnej są „tak” i „Tak”, a negatywnej „nie”. Prawdopodobieństwa słów tej samej klasy
    dodajemy. Oblicz prognozę klasy pozytywnej.

    | token | tak | nie | Tak |
    |---|---|---|---|
    | logarytm | <<logs>> |
  steps:
    - points: 1
      text: |
        Prawdopodobieństwa tokenów to: <<u>>.
    - points: 1
      text: |
        Klasa pozytywna ma łącznie <<u[0] + u[2]>>, a masa słów klas wynosi <<u.sum()>>.
    - points: 1
      text: |
        Prognoza to ich iloraz: <<answer>>.
  mistakes:
    - value: u[0] + u[2]
      why: |
        Trzeba jeszcze podzielić przez masę słów klas.

- name: losowanie
  title: Koszt losowania odpowiedzi
  section: Gdy usługa zwraca sam tekst
  starred: true
  digits: 4
  draw: |
    share, draws = pick(0.2, 0.8, 0.1), rng.choice([2, 3, 4, 5, 8, 10])
    low, high = pick(0.05, 0.4, 0.05), pick(0.7, 0.95, 0.05)
    spread = share * high * (1 - high) + (1 - share) * low * (1 - low)
    answer = spread + spread / draws
  statement: |
    Model językowy odpowiada „tak” z prawdopodobieństwem <<high>> albo <<low>>, zależnie od zdania.
    Odsetek zdań z wyższym prawdopodobieństwem wynosi <<share>>. Te prawdopodobieństwa są
    skalibrowanymi prognozami klasy pozytywnej, ale nie mamy do nich dostępu, więc za prognozę dla
    zdania bierzemy odsetek „tak” w <<draws>> niezależnie wylosowanych odpowiedziach. Oblicz oczekiwany
    wskaźnik Briera takiej prognozy.
  steps:
    - points: 1
      text: |
        Model jest skalibrowany, więc jego wskaźnik Briera to $\mathbb{E}[P(1 - P)] = <<spread>>$.
    - points: 1
      text: |
        Losowanie dodaje $\mathbb{E}[P(1 - P)] / M = <<spread / draws>>$.
    - points: 1
      text: |
        Razem daje to <<answer>>.
  mistakes:
    - value: spread
      why: |
        To wskaźnik Briera przy znanych prawdopodobieństwach, bez kosztu losowania.

- name: kontekstowa
  title: Kalibracja kontekstowa
  section: Dwie naprawy
  draw: |
    first, second = pick(0.5, 0.7, 0.05), pick(0.1, 0.2, 0.05)
    blank = np.array([first, second, 1 - first - second]).round(2)
    u = picks(3, 0.04, 0.3, 0.02)
    p = u / u.sum()
    ratios = p / blank
    answer = ratios[1] / ratios.sum()
  statement: |
    Tabela podaje prawdopodobieństwa trzech słów klas, które model językowy dał ocenianemu zdaniu,
    oraz prognozy tych klas dla tekstu bez treści. Oblicz prognozę klasy „sport” dla tego zdania po
    kalibracji kontekstowej.

    | słowo klasy | nauka | sport | zdrowie |
    |---|---|---|---|
    | prawdopodobieństwo słowa | <<u>> |
    | prognoza dla tekstu bez treści | <<blank>> |
  steps:
    - points: 1
      text: |
        Masa wynosi <<u.sum()>>, więc prognozy przed naprawą to: <<p>>. Punkt przysługuje też za
        rachunek bez tego dzielenia, bo masa skraca się w ostatnim ilorazie.
    - points: 1
      text: |
        Dzielimy je przez prognozy dla tekstu bez treści i dostajemy: <<ratios>>.
    - points: 1
      text: |
        Prognoza sportu to $<<ratios[1]>> / <<ratios.sum()>> = <<answer>>$.
  mistakes:
    - value: p[1]
      why: |
        To prognoza sprzed kalibracji kontekstowej.
    - value: ratios[1]
      why: |
        Ilorazy trzeba jeszcze podzielić przez ich sumę.

- name: wykres
  title: Temat po kalibracji kontekstowej
  section: Dwie naprawy
  points: 2
  draw: |
    blank = np.array(rng.sample([50, 25, 15, 10], 4))
    sentence = picks(3, 5, 50, 5)
    sentence = np.append(sentence, 100 - sentence.sum())
    ratios = sentence / blank
    best, second = np.argsort(-ratios)[:2]
    require(sentence.min() >= 5 and ratios[best] > 1.15 * ratios[second])
    require(sentence[best] < sentence.max())
  plot: |
    places = np.arange(4)
    left = ax.bar(places - 0.2, sentence, 0.4, label="oceniane zdanie", color=COLORS["negative"])
    right = ax.bar(places + 0.2, blank, 0.4, label="tekst bez treści", color="white", hatch="///",
                   edgecolor=COLORS["baseline"])
    ax.bar_label(left)
    ax.bar_label(right)
    ax.set_xticks(places, ["nauka", "polityka", "sport", "zdrowie"])
    ax.set(xlabel="temat", ylabel="prognoza (%)")
    ax.margins(y=0.35)
    ax.grid(False)
    ax.legend(ncols=2, loc="upper center")
  alt: |
    Prognozy w procentach, kolejno dla nauki, polityki, sportu i zdrowia. Oceniane zdanie:
    <<sentence>>. Tekst bez treści: <<blank>>.
  statement: |
    Wykres pokazuje prognozy, które model czatowy przy tym samym poleceniu dał pewnemu zdaniu i
    tekstowi bez treści. Który temat będzie miał dla tego zdania największą prognozę po kalibracji
    kontekstowej?
  hint: |
    Porównaj słupki w każdej parze. Liczy się ich iloraz, a nie różnica.
  options:
    - text: |
        Temat „nauka”.
      right: best == 0
      why: |
        Prognozę dla zdania dzielimy przez prognozę dla tekstu bez treści. Ten temat ma iloraz około
        <<round(ratios[0], 2)>>, a wygrywa iloraz największy, czyli około
        <<round(ratios[best], 2)>>.
    - text: |
        Temat „polityka”.
      right: best == 1
      why: |
        Prognozę dla zdania dzielimy przez prognozę dla tekstu bez treści. Ten temat ma iloraz około
        <<round(ratios[1], 2)>>, a wygrywa iloraz największy, czyli około
        <<round(ratios[best], 2)>>.
    - text: |
        Temat „sport”.
      right: best == 2
      why: |
        Prognozę dla zdania dzielimy przez prognozę dla tekstu bez treści. Ten temat ma iloraz około
        <<round(ratios[2], 2)>>, a wygrywa iloraz największy, czyli około
        <<round(ratios[best], 2)>>.
    - text: |
        Temat „zdrowie”.
      right: best == 3
      why: |
        Prognozę dla zdania dzielimy przez prognozę dla tekstu bez treści. Ten temat ma iloraz około
        <<round(ratios[3], 2)>>, a wygrywa iloraz największy, czyli około
        <<round(ratios[best], 2)>>.

- name: raport
  title: Raport o klasyfikatorze czatowym
  section: Wybór polecenia według surowej trafności
  points: 2
  draw: |
    first, second, no = pick(0.2, 0.5, 0.1), pick(0.4, 0.8, 0.1), pick(0.1, 0.3, 0.05)
    yes = first * second
    require(first - yes > 0.07 and yes + no < 0.7)
    prompts, accuracy = pick(20, 50, 10), pick(0.85, 0.95, 0.01)
  statement: |
    Raport opisuje model czatowy, który odróżnia reklamacje od pytań. Słowo pierwszej klasy ma dwa
    tokeny. Dla przykładowego listu pierwszy z nich dostał prawdopodobieństwo <<first>>, a drugi, po
    pierwszym, <<second>>. Słowo drugiej klasy jest jednym tokenem i dostało <<no>>. Spośród
    <<prompts>> podobnie dobrych poleceń wybrano to, które na stu angielskich listach miało
    najwyższą trafność, równą <<accuracy>>.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Zacznij od prawdopodobieństwa całego słowa. Pamiętaj, że klasyfikatorem jest model razem z
    poleceniem.
  conclusions:
    - sound: |
        Masa słów klas dla przykładowego listu wynosi <<yes + no>>.
      faulty: |
        Masa słów klas dla przykładowego listu wynosi <<first + no>>.
      why: |
        Słowo z dwóch tokenów ma prawdopodobieństwo $<<first>> \cdot <<second>> = <<yes>>$. Sam
        pierwszy token zaczyna także inne słowa.
    - sound: |
        Prognoza pierwszej klasy dla przykładowego listu wynosi około
        <<round(yes / (yes + no), 2)>>.
      faulty: |
        Prognoza pierwszej klasy dla przykładowego listu wynosi około <<round(yes, 2)>>.
      why: |
        Prawdopodobieństwo słowa, <<yes>>, trzeba podzielić przez masę obu słów klas.
    - sound: |
        Trafność wybranego polecenia jest zapewne zawyżonym oszacowaniem jego trafności na nowych
        angielskich listach.
      faulty: |
        Trafność wybranego polecenia jest nieobciążonym oszacowaniem jego trafności na nowych
        angielskich listach.
      why: |
        Zwycięzcę oceniono na tych samych listach, na których go wybrano, więc pomógł mu także
        przypadek.
    - sound: |
        Po zamianie kolejności klas w poleceniu ocenę trzeba będzie powtórzyć.
      faulty: |
        Po zamianie kolejności klas w poleceniu ocenę można będzie zachować.
      why: |
        Model może faworyzować odpowiedź wymienioną jako pierwsza, więc zmienione polecenie to inny
        klasyfikator.
    - sound: |
        Wynik na listach angielskich nie zapewnia podobnej trafności na polskich.
      faulty: |
        Wynik na listach angielskich zapewnia podobną trafność na polskich.
      why: |
        Ten sam model może rozumieć inny język znacznie słabiej. Potrzebna jest ocena na polskich
        listach z etykietami.

- name: dowod
  title: Słowa klas i kalibracja kontekstowa
  section: Dwie naprawy
  statement: |
    Prognozą klasy jest prawdopodobieństwo jej słowa podzielone przez masę wszystkich słów klas.
    Kalibracja kontekstowa dzieli prognozy przez prognozy dla tekstu bez treści, a wyniki przez ich
    sumę. Wszystkie prawdopodobieństwa są dodatnie. Rozstrzygnij, czy poniższe zdanie jest
    prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj kontrprzykład albo inaczej je obal.
    Punkty są za uzasadnienie.
  cases:
    - name: bez-masy
      practice: true
      statement: |
        > Wynik kalibracji kontekstowej się nie zmieni, jeśli zamiast prognoz dla ocenianego zdania
        > użyjemy samych prawdopodobieństw słów klas, bez dzielenia przez masę.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Niech $u_k$ będzie prawdopodobieństwem słowa, $m$ masą, a $b_k$ prognozą dla tekstu bez
            treści. Ilorazy wynoszą raz $u_k/(m b_k)$, a raz $u_k/b_k$.
        - points: 1,5
          text: |
            Różnią się czynnikiem $m$, wspólnym dla wszystkich klas, który skraca się przy dzieleniu
            przez sumę.
    - name: duza-prognoza
      practice: true
      statement: |
        > Jeśli prognoza klasy przekracza 0,9, to model losujący odpowiedź poda słowo tej klasy z
        > prawdopodobieństwem większym niż 1/2.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech słowa dwóch klas mają prawdopodobieństwa 0,019 i 0,001. Masa wynosi 0,02, a
            prognoza pierwszej klasy 0,95.
        - points: 1,5
          text: |
            Model poda jednak jej słowo z prawdopodobieństwem zaledwie 0,019, bo zwykle odpowiada
            czymś innym.
    - name: faworyt
      statement: |
        > Kalibracja kontekstowa nie zwiększa prognozy tej klasy, która dla tekstu bez treści ma
        > prognozę największą.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Niech $p_j$ będą prognozami dla zdania, a $b_j$ dla tekstu bez treści, z największą
            $b_k$. Nowa prognoza klasy $k$ to $p_k / \sum_j p_j \, (b_k/b_j)$.
        - points: 1,5
          text: |
            Każdy iloraz $b_k/b_j$ wynosi co najmniej 1, więc mianownik jest nie mniejszy niż
            $\sum_j p_j = 1$.
    - name: nowa-klasa
      statement: |
        > Jeśli do słów klas dołączymy nowe, a prawdopodobieństwa dawnych się nie zmienią, to
        > prognoza każdej dawnej klasy zmaleje, ale iloraz prognoz dwóch dawnych klas zostanie taki
        > sam.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Masa rośnie o dodatnie prawdopodobieństwo nowego słowa, a liczniki $u_k$ się nie
            zmieniają, więc każda dawna prognoza maleje.
        - points: 1,5
          text: |
            W ilorazie dwóch prognoz masa się skraca i zostaje $u_j/u_k$, tak samo jak przedtem.
    - name: trzy-klasy
      statement: |
        > Przy trzech klasach kalibracja kontekstowa nie zmienia kolejności zdań według prognozy
        > pierwszej klasy.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech tekst bez treści ma prognozy (0,25; 0,25; 0,5), zdanie A (0,4; 0,5; 0,1), a zdanie
            B (0,35; 0,05; 0,6). Wyżej jest zdanie A.
        - points: 1,5
          text: |
            Po kalibracji pierwsza klasa ma w zdaniu A prognozę około 0,421, a w zdaniu B 0,5, więc
            kolejność się odwraca.
    - name: pierwszy-token
      statement: |
        > Z dwóch klas większą prognozę ma zawsze ta, której słowo zaczyna się od bardziej
        > prawdopodobnego tokenu.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech pierwsze słowo ma dwa tokeny, o kolejnych prawdopodobieństwach 0,4 i 0,25, a
            drugie jeden, o prawdopodobieństwie 0,3.
        - points: 1,5
          text: |
            Całe słowa mają prawdopodobieństwa 0,1 i 0,3, więc prognozy wynoszą 0,25 i 0,75.
