- name: kaplan-meier
  title: Ryzyko z estymatora Kaplana–Meiera
  section: Niepełne obserwacje
  draw: |
    time = np.sort(picks(8, 3, 58))
    event = np.array([*rng.sample([1, 1, 1, 0, 0, 0], 6), 1, 0])
    horizon = int(time[5]) + 1
    require(horizon < time[6] and event[5] == 1)
    at_risk = 8 - np.flatnonzero(event[:6])
    answer = 1 - np.prod(1 - 1 / at_risk)
  statement: |
    Tabela podaje czas obserwacji ośmiu pacjentek w miesiącach. Zdarzeniem jest nawrót choroby albo
    zgon, zależnie od tego, co nastąpi wcześniej. W tabeli 1 oznacza zdarzenie, a 0 cenzurowanie.
    Oszacuj metodą Kaplana–Meiera ryzyko nawrotu lub zgonu w ciągu <<horizon>> miesięcy.

    | czas | <<time>> |
    |---|---|---|---|---|---|---|---|---|
    | zdarzenie | <<event>> |
  steps:
    - points: 1
      text: |
        Przed horyzontem są trzy zdarzenia. Liczby pacjentek pod obserwacją tuż przed nimi to:
        <<at_risk>>.
    - points: 1
      text: |
        Mnożymy czynniki $1 - 1/n_j$, czyli: <<1 - 1 / at_risk>>. Iloczyn wynosi <<1 - answer>>.
    - points: 1
      text: |
        Ryzyko to jego dopełnienie: <<answer>>.
  mistakes:
    - value: 3 / 8
      why: |
        Pacjentki cenzurowane potraktowano tak, jakby na pewno dożyły horyzontu bez nawrotu.

- name: wagi-cenzurowania
  title: Wskaźnik Briera z wagami cenzurowania
  section: Wagi cenzurowania i korzyść netto
  starred: true
  draw: |
    p = picks(4, 0.1, 0.8, 0.1)
    early, late = pick(0.8, 0.95, 0.05), pick(0.5, 0.7, 0.05)
    weight = np.array([1 / early, 0, 1 / late, 1 / late])
    errors = (p - [1, 0, 0, 0]) ** 2
    answer = weight @ errors / weight.sum()
  statement: |
    Cztery pacjentki dostały prognozy nawrotu lub zgonu w ciągu pięciu lat: <<p>>. Pierwsza miała
    nawrót po dwóch latach, druga odeszła z obserwacji po trzech, a trzecia i czwarta przeżyły pod
    obserwacją pięć lat bez nawrotu. Prawdopodobieństwo pozostania pod obserwacją wynosi <<early>>
    po dwóch latach i <<late>> po pięciu. Oblicz wskaźnik Briera jako średnią ważoną wagami
    cenzurowania, dzieląc przez sumę wag.
  steps:
    - points: 1
      text: |
        Etykiety drugiej pacjentki nie znamy, więc wagi to: <<weight>>.
    - points: 1
      text: |
        Kwadraty błędów pozostałych wynoszą: <<errors[[0, 2, 3]]>>, a ich suma ważona
        <<weight @ errors>>.
    - points: 1
      text: |
        Dzielimy ją przez <<weight.sum()>> i dostajemy <<answer>>.
  mistakes:
    - value: errors[[0, 2, 3]].mean()
      why: |
        Pacjentkę cenzurowaną usunięto, nie ważąc pozostałych.

- name: cox
  title: Ryzyko z modelu Coxa
  section: Prognoza z opublikowanego modelu Coxa
  draw: |
    baseline, age = pick(0.8, 0.94, 0.01), pick(55, 75, 5)
    per_year, smoking = pick(0.02, 0.04, 0.005), pick(0.3, 0.8, 0.05)
    z = per_year * (age - 50) + smoking
    ratio = exp(z)
    survival = baseline**ratio
    answer = 1 - survival
  statement: |
    W opublikowanym modelu Coxa przeżycie bazowe po pięciu latach wynosi <<baseline>> i dotyczy
    niepalącej osoby pięćdziesięcioletniej. Każdy rok życia ponad pięćdziesiąt dodaje do wyniku
    <<per_year>>, a palenie <<smoking>>. Oblicz pięcioletnie ryzyko osoby palącej w wieku <<age>>
    lat.
  steps:
    - points: 1
      text: |
        Wynik to $z = <<per_year>> \cdot <<age - 50>> + <<smoking>> = <<z>>$, a iloraz hazardów
        $e^z = <<ratio>>$.
    - points: 1
      text: |
        Prawdopodobieństwo przetrwania bez zdarzenia wynosi
        $<<baseline>>^{<<ratio>>} = <<survival>>$.
    - points: 1
      text: |
        Ryzyko to jego dopełnienie: <<answer>>.
  mistakes:
    - value: (1 - baseline) * ratio
      why: |
        Iloraz hazardów nie mnoży ryzyka, tylko jest wykładnikiem przeżycia bazowego.
    - value: 1 - baseline**z
      why: |
        Wykładnikiem jest $e^z$, a nie sam wynik.

- name: skumulowana
  title: Nawrót, gdy konkuruje z nim zgon
  section: Ryzyka konkurujące
  draw: |
    n, died, lost = pick(100, 200, 10), pick(15, 35, 5), pick(10, 30, 5)
    early, late = pick(8, 20), pick(10, 25)
    free = (n - early - died) / n
    watched = n - early - died - lost
    later = free * (late / watched)
    answer = early / n + later
  statement: |
    Kohorta liczy <<n>> pacjentek. Tabela podaje, co się z nimi działo. Wszystkie odejścia z
    obserwacji nastąpiły na samym końcu pierwszego roku, po jego zdarzeniach, i były niezależne od
    rokowania. Oszacuj skumulowaną częstość nawrotu po dwóch latach.

    | rok | nawroty | zgony bez nawrotu | odejścia |
    |---|---|---|---|
    | pierwszy | <<early>> | <<died>> | <<lost>> |
    | drugi | <<late>> | 0 | 0 |
  steps:
    - points: 1
      text: |
        W pierwszym roku nawrót miała część $<<early>> / <<n>> = <<early / n>>$ kohorty, a bez
        żadnego zdarzenia przetrwała część <<free>>.
    - points: 1
      text: |
        Liczba obserwowanych w drugim roku to <<watched>>, więc dodaje on
        $<<free>> \cdot <<late>> / <<watched>> = <<later>>$.
    - points: 1
      text: |
        Suma obu składników wynosi <<answer>>.
  mistakes:
    - value: 1 - (1 - early / n) * (1 - late / watched)
      why: |
        Zgony potraktowano jak cenzurowanie, czyli tak, jakby zmarłym nadal groził nawrót.
    - value: (early + late) / n
      why: |
        Przyjęto, że żadna z pacjentek, które odeszły z obserwacji, nie miała nawrotu.

- name: wykres
  title: Życie bez nawrotu
  section: Ryzyka konkurujące
  points: 2
  draw: |
    relapse_rate, death_rate = pick(0.06, 0.11, 0.002), pick(0.04, 0.08, 0.002)
    year, years = rng.choice([6, 8, 10]), np.arange(0, 11, 2)
    both = relapse_rate + death_rate
    relapse, death = (
        (100 * rate / both * (1 - exp(-both * years))).round() for rate in [relapse_rate, death_rate]
    )
    naive = (100 * (1 - exp(-relapse_rate * years))).round()
    r, d, k = (curve[year // 2] for curve in [relapse, death, naive])
    require(k - r >= 7 and d - (k - r) >= 7 and k + d <= 95 and r - d >= 6 and r + d >= 58)
  plot: |
    ax.plot(years, naive, "^--", color=COLORS["baseline"], label="nawrót: 1 − Kaplan–Meier")
    ax.plot(years, relapse, "o-", color=COLORS["positive"], label="nawrót: skumulowana częstość")
    ax.plot(years, death, "s:", color=COLORS["negative"], label="zgon: skumulowana częstość")
    ax.set(xlabel="lata od operacji", ylabel="procent pacjentek", ylim=(0, 100))
    ax.set_yticks(range(0, 101, 10))
    ax.legend(loc="upper left")
  alt: |
    Trzy krzywe, w procentach, od 0 do 10 lat, co 2 lata. Dopełnienie estymatora Kaplana–Meiera dla
    nawrotu: <<naive>>. Skumulowana częstość nawrotu: <<relapse>>. Skumulowana częstość zgonu:
    <<death>>.
  statement: |
    Wykres dotyczy pacjentek po operacji. Zgon oznacza tu zgon bez wcześniejszego nawrotu, a w
    estymatorze Kaplana–Meiera uznano go za cenzurowanie. Jaka część pacjentek żyje bez nawrotu po
    <<year>> latach?
  hint: |
    Każda pacjentka jest w dokładnie jednym z trzech stanów. Która krzywa podaje, ile z nich
    naprawdę miało nawrót?
  options:
    - text: |
        Około <<100 - r - d>>%.
      right: true
      why: |
        Nawrót miało <<r>>% pacjentek, a <<d>>% zmarło bez nawrotu. Pozostałe żyją bez nawrotu.
    - text: |
        Około <<100 - k>>%.
      why: |
        To estymator Kaplana–Meiera, który traktuje zmarłe pacjentki tak, jakby nadal żyły i mogły
        mieć nawrót.
    - text: |
        Około <<r + d>>%.
      why: |
        Tyle pacjentek miało nawrót albo zmarło. Pytanie dotyczy pozostałych.
    - text: |
        Około <<100 - r>>%.
      why: |
        Tyle pacjentek nie miało nawrotu, ale są wśród nich także zmarłe.
    - text: |
        Około <<100 - k - d>>%.
      why: |
        Odjęto zawyżone ryzyko nawrotu, <<k>>%, które przypisuje nawroty także części zmarłych. Te
        pacjentki policzono więc dwa razy.

- name: raport
  title: Raport z walidacji zewnętrznej
  section: Walidacja zewnętrzna
  points: 2
  draw: |
    survival, forecast = pick(0.55, 0.7, 0.01), pick(0.2, 0.26, 0.01)
    concordance, unknown = pick(0.7, 0.8, 0.01), pick(25, 40, 5)
    risk = 1 - survival
  statement: |
    Raport opisuje walidację modelu Coxa, który prognozuje nawrót albo zgon w ciągu pięciu lat. W dużej
    kohorcie średnia prognoza wynosi <<forecast>>, a indeks C <<concordance>>. Według estymatora
    Kaplana–Meiera prawdopodobieństwo przetrwania pięciu lat bez zdarzenia wynosi <<survival>>. Z powodu
    niezależnego cenzurowania, rozłożonego na cały ten okres, etykiety nie znamy dla <<unknown>>%
    kohorty. Część pacjentek zmarła bez nawrotu.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Estymator Kaplana–Meiera podaje prawdopodobieństwo braku zdarzenia. Zastanów się, czyje etykiety
    poznajemy najszybciej.
  conclusions:
    - sound: |
        Iloraz O/E wynosi około <<round(risk / forecast, 2)>>.
      faulty: |
        Iloraz O/E wynosi około <<round(forecast / risk, 2)>>.
      why: |
        Ryzyko zaobserwowane, <<risk>>, dzielimy przez średnią prognozę, a nie odwrotnie.
    - sound: |
        Model średnio zaniża ryzyko w tej kohorcie.
      faulty: |
        Model średnio zawyża ryzyko w tej kohorcie.
      why: |
        Ryzyko zaobserwowane wynosi <<risk>>, czyli więcej niż średnia prognoza.
    - sound: |
        Po usunięciu pacjentek o nieznanej etykiecie odsetek zdarzeń byłby zawyżonym oszacowaniem
        ryzyka.
      faulty: |
        Po usunięciu pacjentek o nieznanej etykiecie odsetek zdarzeń byłby nieobciążonym
        oszacowaniem ryzyka.
      why: |
        Etykietę pacjentki z wczesnym zdarzeniem poznajemy szybko, a zdrowej dopiero po pięciu
        latach, więc zdrowe usuwamy częściej.
    - sound: |
        Dopasowanie przeżycia bazowego do tej kohorty nie zmieni indeksu C.
      faulty: |
        Dopasowanie przeżycia bazowego do tej kohorty podniesie indeks C.
      why: |
        W modelu Coxa przeżycie bazowe zmienia poziom prognoz, ale nie ich kolejność.
    - sound: |
        Estymator Kaplana–Meiera, w którym zgony uznano by za cenzurowanie, zawyżyłby ryzyko samego
        nawrotu.
      faulty: |
        Estymator Kaplana–Meiera, w którym zgony uznano by za cenzurowanie, zaniżyłby ryzyko samego
        nawrotu.
      why: |
        Osobom cenzurowanym estymator przypisuje dalsze nawroty, a zmarłym one nie grożą. Potrzebna
        jest skumulowana częstość.

- name: dowod
  title: Cenzurowanie i model Coxa
  section: Niepełne obserwacje
  statement: |
    Ryzyko Kaplana–Meiera to 1 minus estymator Kaplana–Meiera w horyzoncie prognozy. Przeżycie
    bazowe w modelu Coxa leży ściśle między 0 a 1. Rozstrzygnij, czy poniższe zdanie jest prawdziwe.
    Jeśli tak, udowodnij je, a jeśli nie, podaj kontrprzykład albo inaczej je obal. Punkty są za
    uzasadnienie.
  cases:
    - name: ranking
      practice: true
      statement: |
        > W modelu Coxa kolejność pacjentów według ryzyka nie zależy od przeżycia bazowego.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Ryzyko wynosi $1 - S_0^{\exp(z)}$. Wykładnik rośnie z wynikiem $z$, a potęga liczby
            $0 < S_0 < 1$ maleje, gdy wykładnik rośnie.
        - points: 1,5
          text: |
            Przy każdym $S_0$ ryzyko jest więc ściśle rosnącą funkcją wyniku i pacjenci stoją w
            kolejności swoich wyników.
    - name: usuniecie
      practice: true
      statement: |
        > Usunięcie z danych pacjentki cenzurowanej przed horyzontem nie zmienia ryzyka
        > Kaplana–Meiera.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy trzy pacjentki i horyzont pięciu lat. Pierwsza ma zdarzenie po roku, druga
            odchodzi po dwóch latach, a trzecia jest zdrowa po sześciu. Ryzyko wynosi 1/3.
        - points: 1,5
          text: |
            Bez drugiej pacjentki zdarzenie dotyczy jednej z dwóch obserwowanych, więc ryzyko wynosi
            1/2.
    - name: mniej-niz-dwa
      statement: |
        > W modelu Coxa osoba o ilorazie hazardów 2 ma ryzyko większe niż osoba odniesienia, ale
        > mniej niż dwa razy większe.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Ryzyko osoby odniesienia to $1 - S_0$, a badanej $1 - S_0^2 = (1 - S_0)(1 + S_0)$.
        - points: 1,5
          text: |
            Iloraz ryzyk wynosi więc $1 + S_0$, a ta liczba leży ściśle między 1 a 2.
    - name: jako-zdrowe
      statement: |
        > Ryzyko Kaplana–Meiera nigdy nie jest mniejsze od odsetka zdarzeń, który otrzymamy, uznając
        > pacjentki cenzurowane za zdrowe do horyzontu.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Uznanie ich za zdrowe to pozostawienie ich pod obserwacją do końca. Liczby zdarzeń $d_j$
            się nie zmieniają, a liczby obserwowanych $n_j$ nie maleją, więc nie maleje żaden
            czynnik $1 - d_j/n_j$.
        - points: 1,5
          text: |
            Bez odejść iloczyn tych czynników skraca się do zwykłego odsetka osób bez zdarzenia.
            Jest on zatem nie mniejszy od estymatora Kaplana–Meiera, a odsetek zdarzeń nie większy
            od ryzyka.
    - name: indeks-c
      statement: |
        > Jeśli indeks C wynosi 1, to iloraz O/E także wynosi 1.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy pacjentkę ze zdarzeniem po roku i prognozą 0,2 oraz pacjentkę zdrową w horyzoncie,
            z prognozą 0,05. Jedyna para jest poprawna, więc indeks C wynosi 1.
        - points: 1,5
          text: |
            Ryzyko zaobserwowane to 0,5, a średnia prognoza 0,125, zatem O/E wynosi 4.
    - name: suma-ryzyk
      statement: |
        > Obliczmy osobno ryzyko Kaplana–Meiera nawrotu i zgonu bez nawrotu, za każdym razem uznając
        > drugie zdarzenie za cenzurowanie. Suma obu ryzyk nie przekracza 1.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy dwie pacjentki. Pierwsza umiera bez nawrotu po roku, a druga ma nawrót po dwóch
            latach. Ryzyko zgonu wynosi 0,5.
        - points: 1,5
          text: |
            W chwili nawrotu obserwowana jest jedna osoba, więc ryzyko nawrotu wynosi 1, a suma 1,5.
