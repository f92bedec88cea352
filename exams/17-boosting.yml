- name: lisc
  title: Jeden krok wzmacniania
  section: Model budowany z poprawek
  draw: |
    y = np.array(rng.sample([1, 1, 1, 0], 4))
    p = picks(4, 0.2, 0.7, 0.1)
    require(p[0] != 0.5)
    penalty, rate = rng.choice([0.5, 1, 2]), rng.choice([0.3, 0.5, 0.8])
    g, h = (y - p).sum(), (p * (1 - p)).sum()
    v = g / (h + penalty)
    z = logit(p[0]) + rate * v
    answer = sigmoid(z)
  statement: |
    We wzmacnianiu gradientowym ze stratą logarytmiczną do jednego liścia nowego drzewa trafiły
    cztery obserwacje. Siła regularyzacji to $\lambda = <<penalty>>$, a współczynnik uczenia
    $\gamma = <<rate>>$. Oblicz prognozę pierwszej obserwacji po dodaniu tego drzewa.

    | obserwacja | 1 | 2 | 3 | 4 |
    |---|---|---|---|---|
    | etykieta | <<y>> |
    | dotychczasowa prognoza | <<p>> |
  steps:
    - points: 1
      text: |
        Suma reszt to <<g>>, a $\sum_i p_i(1 - p_i) = <<h>>$, więc poprawka wynosi
        $v = <<g>> / <<h + penalty>> = <<v>>$.
    - points: 1
      text: |
        Nowy logit to $<<logit(p[0])>> + <<rate>> \cdot <<v>> = <<z>>$.
    - points: 1
      text: |
        Prognoza wynosi $\sigma(<<z>>) = <<answer>>$.
  mistakes:
    - value: p[0] + rate * v
      why: |
        Poprawkę dodaje się do logitu, a nie do prognozy.

- name: zalezne-cechy
  title: Ta sama cecha policzona dwa razy
  section: Dlaczego inne modele się rozkalibrowują
  starred: true
  draw: |
    prevalence = pick(0.1, 0.4, 0.05)
    sick, healthy = pick(0.5, 0.9, 0.05), pick(0.15, 0.35, 0.05)
    odds, ratio = prevalence / (1 - prevalence), sick / healthy
    naive, true = sigmoid(ln(odds * ratio**2)), sigmoid(ln(odds * ratio))
    answer = naive - true
  statement: |
    Częstość choroby wynosi <<prevalence>>. Objaw występuje u chorych z prawdopodobieństwem
    <<sick>>, a u zdrowych z prawdopodobieństwem <<healthy>>. W danych zapisano go w dwóch
    identycznych kolumnach, a naiwny klasyfikator Bayesa traktuje je jak niezależne w każdej klasie.
    O ile zawyży prawdopodobieństwo choroby u osoby z objawem?
  steps:
    - points: 1
      text: |
        Szansa choroby przed badaniem to <<odds>>, a objaw mnoży ją przez
        $<<sick>> / <<healthy>> = <<ratio>>$. Prawdziwe prawdopodobieństwo wynosi <<true>>.
    - points: 1
      text: |
        Klasyfikator mnoży szansę dwa razy i dostaje <<odds * ratio**2>>, czyli prognozę <<naive>>.
    - points: 1
      text: |
        Różnica wynosi <<answer>>.
  mistakes:
    - value: naive
      why: |
        To prognoza klasyfikatora, od której nie odjęto prawdziwego prawdopodobieństwa.

- name: trzy-drzewa
  title: Prognoza z trzech drzew
  section: Model budowany z poprawek
  draw: |
    prevalence, rate = pick(0.1, 0.4, 0.05), rng.choice([0.2, 0.3, 0.5])
    v = np.array([pick(1.2, 2.4, 0.1), pick(0.6, 1.5, 0.1), pick(-0.9, -0.2, 0.1)])
    start, change = logit(prevalence), rate * v.sum()
    answer = sigmoid(start + change)
  statement: |
    Model wzmacniania gradientowego ma trzy drzewa i współczynnik uczenia $\gamma = <<rate>>$.
    Częstość klasy pozytywnej w zbiorze treningowym wynosi <<prevalence>>. Pewna obserwacja trafia
    do liści, których poprawki, przed pomnożeniem przez współczynnik uczenia, to: <<v>>. Oblicz jej
    prognozę.
  steps:
    - points: 1
      text: |
        Model zaczyna od logitu częstości klasy, równego <<start>>.
    - points: 1
      text: |
        Drzewa dodają do niego $<<rate>> \cdot <<v.sum()>> = <<change>>$.
    - points: 1
      text: |
        Prognoza wynosi $\sigma(<<start + change>>) = <<answer>>$.
  mistakes:
    - value: sigmoid(change)
      why: |
        Pominięto logit częstości klasy, od którego model zaczyna.
    - value: sigmoid(start + change / 3)
      why: |
        Poprawki uśredniono, jak w lesie losowym, a trzeba je dodać.

- name: wykres
  title: Kiedy przerwać uczenie
  section: Wczesne zatrzymanie na osobnych dniach
  points: 2
  draw: |
    best = pick(40, 80, 20)
    late, asked = best + pick(60, 100, 20), rng.choice([5, 10, 190, 200])
    start, gain = pick(0.6, 0.68, 0.02), pick(0.08, 0.1, 0.01)
    trees = np.arange(0, 201, 20)
    # Each curve is a decaying error plus a linear one, and is lowest at `end` trees.
    apart, mixed = (
        (start - size * (1 - exp(-2.5 * trees / end) - 2.5 * exp(-2.5) * trees / end)).round(3)
        for size, end in [(gain, best), (2 * gain, late)]
    )
  plot: |
    ax.plot(trees, mixed, "s--", color=COLORS["tree"], label="inne wiersze tych samych klientów")
    ax.plot(trees, apart, "o-", color=COLORS["boosting"], label="wiersze innych klientów")
    ax.set(xlabel="liczba drzew", ylabel="log-loss", xticks=trees, ylim=(start - 0.16, start + 0.07))
    ax.tick_params(labelsize=9)
    ax.legend(loc="upper right")
  alt: |
    Log-loss przy liczbie drzew od 0 do 200, co 20. Na innych wierszach tych samych klientów:
    <<mixed>>. Na wierszach innych klientów: <<apart>>.
  statement: |
    Tabela zawiera po kilkanaście wierszy każdego klienta, a model wzmacniania gradientowego ma
    oceniać klientów nowych. Wykres pokazuje jego log-loss na dwóch zbiorach nieużytych do uczenia.
    Kiedy przerwać uczenie i jaki będzie zapewne u nowych klientów model o <<asked>> drzewach?
  hint: |
    Wybierz zbiór, który różni się od treningowego tak jak przyszłe dane. Przypomnij sobie, od
    jakiej prognozy model zaczyna.
  options:
    - text: |
        Po około <<best>> drzewach. Model o <<asked>> drzewach będzie niedostatecznie pewny.
      right: asked < best
      why: |
        Strata u innych klientów jest najmniejsza przy <<best>> drzewach. Dużo wcześniej logity są
        zbyt bliskie wartości startowej, a dużo później oddalają się od niej za sprawą przypadków ze
        zbioru treningowego.
    - text: |
        Po około <<best>> drzewach. Model o <<asked>> drzewach będzie zbyt pewny.
      right: asked > best
      why: |
        Strata u innych klientów jest najmniejsza przy <<best>> drzewach. Model uczony dużo krócej
        jest zwykle niedostatecznie pewny, a uczony dużo dłużej zbyt pewny.
    - text: |
        Po około <<late>> drzewach. Model o <<asked>> drzewach będzie niedostatecznie pewny.
      why: |
        Tyle drzew wskazują wiersze klientów, których model już zna. Zapamiętywanie ich wygląda tam
        jak poprawa, ale u nowych klientów się nie przyda.
    - text: |
        Po około <<late>> drzewach. Model o <<asked>> drzewach będzie zbyt pewny.
      why: |
        Tyle drzew wskazuje zbiór z wyciekiem danych. Przyszłych klientów przypomina drugi zbiór, w
        którym strata rośnie już od <<best>> drzew.

- name: raport
  title: Raport o strojeniu wzmacniania
  section: Stroić czy kalibrować
  points: 2
  draw: |
    slope, auc = pick(0.5, 0.75, 0.05), pick(0.71, 0.74, 0.01)
    tuned = auc + pick(0.03, 0.05, 0.01)
    prevalence, weighted = pick(0.08, 0.14, 0.02), pick(0.4, 0.46, 0.01)
  statement: |
    Raport porównuje trzy modele wzmacniania gradientowego na dużym zbiorze walidacyjnym o częstości
    klasy <<prevalence>>. Model A ma 500 drzew, AUC równe <<auc>> i nachylenie kalibracji <<slope>>.
    Model B, z wczesnym zatrzymaniem, ma AUC równe <<tuned>> i jest skalibrowany. Model C uczono z
    wagami klas; ma on to samo AUC co B i średnią prognozę <<weighted>>.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Oddziel to, co zależy od kolejności obserwacji, od tego, co zależy od skali prognoz.
  conclusions:
    - sound: |
        Prognozy modelu A są zbyt pewne.
      faulty: |
        Prognozy modelu A są niedostatecznie pewne.
      why: |
        Nachylenie mniejsze od 1 znaczy, że logity trzeba zmniejszyć. Tak zwykle kończy się zbyt
        długie uczenie.
    - sound: |
        Po skalowaniu Platta model A będzie miał AUC równe około <<auc>>.
      faulty: |
        Po skalowaniu Platta model A będzie miał AUC równe około <<tuned>>.
      why: |
        Skalowanie Platta zachowuje kolejność obserwacji. Poprawi skalę prognoz, ale nie ranking.
    - sound: |
        Wyszukiwanie ustawień według AUC nie ujawni wady modelu C.
      faulty: |
        Wyszukiwanie ustawień według AUC ujawni wadę modelu C.
      why: |
        Model C ma to samo AUC co B, choć jego średnia prognoza, <<weighted>>, mocno przewyższa
        częstość klasy. Wykryłby to log-loss.
    - sound: |
        Kalibrator, który przesuwa logity, może wyraźnie zmniejszyć log-loss modelu C.
      faulty: |
        Kalibrator, który przesuwa logity, nie może zmniejszyć log-lossu modelu C.
      why: |
        Wagi klas zawyżają wszystkie prognozy, a taką wadę usuwa właśnie przesunięcie logitów.
    - sound: |
        Dokładanie do modelu A dalszych drzew zapewne oddali jego nachylenie od 1.
      faulty: |
        Dokładanie do modelu A dalszych drzew zapewne przybliży jego nachylenie do 1.
      why: |
        Inaczej niż w lesie losowym, każde następne drzewo jeszcze dokładniej dopasowuje model do
        zbioru treningowego.

- name: dowod
  title: Poprawka w liściu
  section: Model budowany z poprawek
  statement: |
    We wzmacnianiu gradientowym poprawka w liściu to
    $v = \sum_i (y_i - p_i) / (\sum_i p_i (1 - p_i) + \lambda)$, gdzie $\lambda \ge 0$ i
    $0 < p_i < 1$. Do logitów dodajemy $\gamma v$, gdzie $\gamma > 0$ to współczynnik uczenia.
    Rozstrzygnij, czy poniższe zdanie jest prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj
    kontrprzykład albo inaczej je obal. Punkty są za uzasadnienie.
  cases:
    - name: znak
      practice: true
      statement: |
        > Poprawka jest dodatnia wtedy i tylko wtedy, gdy odsetek obserwacji pozytywnych w liściu
        > przewyższa średnią prognozę w tym liściu.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Mianownik jest dodatni, więc poprawka ma znak licznika.
        - points: 1,5
          text: |
            Dla $n$ obserwacji licznik wynosi $n(\bar{y} - \bar{p})$, gdzie $\bar{y}$ to odsetek
            pozytywnych, a $\bar{p}$ to średnia prognoza. Jest dodatni dokładnie wtedy, gdy
            $\bar{y} > \bar{p}$.
    - name: jeden-krok
      practice: true
      statement: |
        > Przy $\lambda = 0$ i $\gamma = 1$ średnia prognoza w liściu staje się po poprawce równa
        > odsetkowi obserwacji pozytywnych.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy liść z jedną obserwacją pozytywną o prognozie 0,5. Poprawka wynosi
            $0{,}5 / 0{,}25 = 2$.
        - points: 1,5
          text: |
            Nowa prognoza to $\sigma(2) \approx 0{,}881$, a odsetek pozytywnych wynosi 1.
    - name: pierwsze-drzewo
      statement: |
        > Jeśli model zaczyna od prognozy równej częstości klasy w zbiorze treningowym, a pierwsze
        > drzewo ma dwa liście, to ich poprawki nie mogą być obie dodatnie.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Przy $N$ obserwacjach i częstości $\pi$ suma wszystkich reszt wynosi $N\pi - N\pi = 0$.
        - points: 1,5
          text: |
            Liczniki obu poprawek sumują się więc do zera. Mianowniki są dodatnie, zatem jeśli jedna
            poprawka jest dodatnia, to druga jest ujemna.
    - name: podwojenie
      statement: |
        > Jeśli $\lambda > 0$ i $v \ne 0$, to po wpisaniu każdej obserwacji z liścia dwa razy
        > wartość bezwzględna poprawki wzrośnie.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Oznaczmy sumę reszt przez $G$, a sumę iloczynów $p_i (1 - p_i)$ przez $H$. Obie się
            podwajają, więc nowa poprawka to $2G/(2H + \lambda) = G/(H + \lambda/2)$.
        - points: 1,5
          text: |
            Licznik jest taki jak w $v = G/(H + \lambda)$ i różny od zera, a dodatni mianownik
            zmalał.
    - name: kolejnosc
      statement: |
        > Dodanie kolejnego drzewa nie zmienia kolejności obserwacji według prognoz.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech obserwacja negatywna o prognozie 0,5 i pozytywna o prognozie 0,4 trafią do
            osobnych liści. Przy $\lambda = 0$ poprawki wynoszą $-2$ i 2,5.
        - points: 1,5
          text: |
            Dla $\gamma = 0{,}5$ nowe prognozy to około 0,269 i 0,699, więc kolejność się odwróciła.
    - name: strata
      statement: |
        > Przy $\lambda = 0$ i $\gamma = 1$ poprawka nigdy nie zwiększa log-lossu obserwacji z
        > liścia.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy liść z obserwacją pozytywną i negatywną, obiema o prognozie 0,05. Log-loss wynosi
            około 1,52, a poprawka $0{,}9 / 0{,}095 \approx 9{,}47$.
        - points: 1,5
          text: |
            Nowy logit to około 6,53, więc obie prognozy są bliskie jedności, a log-loss rośnie do
            około 3,27.
