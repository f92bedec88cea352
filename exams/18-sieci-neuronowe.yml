- name: wygladzanie
  title: Strata z wygładzaniem etykiet
  section: Wygładzanie etykiet
  starred: true
  draw: |
    rest = np.sort(picks(2, 0.02, 0.2, 0.01))[::-1]
    p = np.append(round(1 - rest.sum(), 2), rest)
    epsilon = rng.choice([0.06, 0.09, 0.12, 0.15, 0.3])
    target = np.array([1 - epsilon, 0, 0]) + epsilon / 3
    answer = -target @ ln(p)
  statement: |
    Sieć daje trzem klasom prognozy: <<p>>. Prawdziwa jest pierwsza klasa. Oblicz stratę (entropię
    krzyżową) tej obserwacji przy wygładzaniu etykiet z parametrem $\varepsilon = <<epsilon>>$,
    który rozdzielamy po równo między wszystkie trzy klasy.
  steps:
    - points: 1
      text: |
        Wygładzona etykieta to: <<target>>.
    - points: 1
      text: |
        Logarytmy prognoz ze znakiem minus wynoszą: <<-ln(p)>>.
    - points: 1
      text: |
        Strata jest sumą iloczynów: <<answer>>.
  mistakes:
    - value: '-ln(p[0])'
      why: |
        To strata bez wygładzania.

- name: zespol
  title: Niezgoda w zespole
  section: Zespół sieci i jego niezgoda
  starred: true
  draw: |
    a, b = pick(0.05, 0.4, 0.05), pick(0.55, 0.95, 0.01)
    p = np.array([a, b, (a + b) / 2])
    require(abs(p[2] - 0.5) > 0.02 and b - a > 0.3)
    h = -p * ln(p) - (1 - p) * ln(1 - p)
    answer = h[2] - h[:2].mean()
  statement: |
    Dwie sieci dają tej samej obserwacji prognozy klasy pozytywnej <<a>> i <<b>>. Prognozą zespołu
    jest ich średnia. Oblicz tę część entropii prognozy zespołu, w natach, która wynika z niezgody
    sieci.
  steps:
    - points: 1
      text: |
        Prognoza zespołu to <<p[2]>>, a jej entropia wynosi <<h[2]>>.
    - points: 1
      text: |
        Entropie obu sieci to <<h[0]>> i <<h[1]>>, średnio <<h[:2].mean()>>.
    - points: 1
      text: |
        Niezgoda jest różnicą: <<answer>>.
  mistakes:
    - value: h[:2].mean()
      why: |
        To średnia entropia sieci, czyli ta część entropii, która nie wynika z niezgody.

- name: temperatura
  title: Strata pomyłki po skalowaniu
  section: Naprawa jedną liczbą
  draw: |
    z = np.array([pick(6, 9, 0.5), pick(2, 4.5, 0.5), pick(-2, 1, 0.5)])
    temperature = rng.choice([2, 2.5, 4, 5])
    powers = exp(z / temperature)
    p = powers[1] / powers.sum()
    answer = -ln(p)
  statement: |
    Sieć daje trzem klasom logity: <<z>>. Prawdziwa jest druga klasa. Oblicz stratę logarytmiczną
    tej obserwacji po skalowaniu temperaturą $T = <<temperature>>$.
  steps:
    - points: 1
      text: |
        Po podzieleniu przez temperaturę logity wynoszą: <<z / temperature>>.
    - points: 1
      text: |
        Funkcja wykładnicza daje: <<powers>>, więc prognoza drugiej klasy to
        $<<powers[1]>> / <<powers.sum()>> = <<p>>$.
    - points: 1
      text: |
        Strata wynosi $-\ln <<p>> = <<answer>>$.
  mistakes:
    - value: -ln(powers[0] / powers.sum())
      why: |
        Użyto prognozy klasy wskazanej, a nie prawdziwej.
    - value: ln(exp(z).sum()) - z[1]
      why: |
        To strata sprzed skalowania.

- name: automat
  title: Koszt pracy automatu i człowieka
  section: Które obrazki oddać człowiekowi
  digits: 2
  draw: |
    human, error = pick(2, 6), rng.choice([20, 25, 40, 50])
    confidence = np.array([pick(0.5, 0.7, 0.05), *np.sort(picks(2, 0.72, 0.97, 0.01)), 0.99])
    counts = picks(4, 10, 60, 10)
    risks = error * (1 - confidence)
    require(risks[1] > human + 0.1 and risks[2] < human - 0.1)
    total = human * counts[:2].sum() + counts[2:] @ risks[2:]
    answer = total / counts.sum()
  statement: |
    Tabela podaje, ile zdjęć dostaje od skalibrowanej sieci każdą pewność. Człowiek opisuje zdjęcie
    bezbłędnie za <<human>> zł. Poprawna odpowiedź automatu nic nie kosztuje, a błędna kosztuje
    <<error>> zł. Każde zdjęcie kierujemy tam, gdzie oczekiwany koszt jest niższy. Oblicz średni
    oczekiwany koszt jednego zdjęcia, w złotych.

    | pewność | <<confidence>> |
    |---|---|---|---|---|
    | liczba zdjęć | <<counts>> |
  steps:
    - points: 1
      text: |
        Oczekiwany koszt odpowiedzi automatu to koszt błędu razy dopełnienie pewności, czyli
        kolejno: <<risks>>.
    - points: 1
      text: |
        Dwie pierwsze grupy taniej opisze człowiek, a dwie ostatnie automat. Łączny koszt wynosi
        <<total>> zł.
    - points: 1
      text: |
        Dzielimy go przez liczbę zdjęć, <<counts.sum()>>, i dostajemy <<answer>> zł.
  mistakes:
    - value: counts @ risks / counts.sum()
      why: |
        Wszystkie zdjęcia oddano automatowi.
    - value: human * counts[:2].sum() / counts.sum()
      why: |
        Pominięto koszt pomyłek automatu.

- name: wykres
  title: Ile pracy zostanie człowiekowi
  section: Które obrazki oddać człowiekowi
  points: 2
  draw: |
    target = pick(95, 98)
    a, b = picks(2, 60, 90, 10)
    require(abs(a - b) >= 20)
    most = max(a, b)
    shares = np.arange(10, 101, 10)
    first, second = (
        (100 - (100 - target) * (shares / reach) ** power).round(1)
        for reach, power in zip([a, b], picks(2, 1, 3), strict=True)
    )
  plot: |
    ax.plot(shares, first, "o-", color=COLORS["network"], label="sieć A")
    ax.plot(shares, second, "s--", color=COLORS["logistic"], label="sieć B")
    ax.set(xlabel="obrazki obsłużone przez automat (%)", ylabel="trafność selektywna (%)")
    ax.set(xticks=shares, yticks=range(90, 101), ylim=(90, 100.4))
    ax.legend(loc="lower left")
  alt: |
    Trafność selektywna w procentach, gdy automat obsługuje od 10% do 100% obrazków, co 10 punktów
    procentowych. Sieć A: <<first>>. Sieć B: <<second>>.
  statement: |
    Automat obsługuje obrazki o największej pewności, a resztę oddaje człowiekowi. Odpowiedzi automatu
    mają mieć trafność co najmniej <<target>>%. Która sieć zostawi człowiekowi mniej pracy i jaka
    część obrazków do niego trafi?
  hint: |
    Poprowadź poziomą linię na wysokości wymaganej trafności. Sprawdź, czyją część obrazków podaje
    oś pozioma.
  options:
    - text: |
        Sieć A, a człowiek dostanie około <<100 - most>>% obrazków.
      right: a > b
      why: |
        Przy wymaganej trafności sieć A obsługuje <<a>>% obrazków, a sieć B <<b>>%. Człowiek dostaje
        resztę.
    - text: |
        Sieć B, a człowiek dostanie około <<100 - most>>% obrazków.
      right: b > a
      why: |
        Przy wymaganej trafności sieć B obsługuje <<b>>% obrazków, a sieć A <<a>>%. Człowiek dostaje
        resztę.
    - text: |
        Sieć A, a człowiek dostanie około <<most>>% obrazków.
      why: |
        Tyle obrazków lepsza z sieci obsługuje sama, a do człowieka trafiają pozostałe. Sieć A
        obsługuje <<a>>%.
    - text: |
        Sieć B, a człowiek dostanie około <<most>>% obrazków.
      why: |
        Tyle obrazków lepsza z sieci obsługuje sama, a do człowieka trafiają pozostałe. Sieć B
        obsługuje <<b>>%.

- name: raport
  title: Raport o kalibracji sieci
  section: Naprawa jedną liczbą
  points: 2
  draw: |
    accuracy, confidence = pick(0.78, 0.88, 0.01), pick(0.95, 0.98, 0.01)
    human, error = pick(2, 4), rng.choice([20, 25, 50])
  statement: |
    Raport opisuje długo uczoną sieć, która rozpoznaje dziesięć rodzajów towarów. Na dużym zbiorze
    kalibracyjnym, złożonym ze zdjęć studyjnych, ma ona trafność <<accuracy>> i średnią pewność
    <<confidence>>. Zespół dopasuje na nim temperaturę. Bezbłędny opis zdjęcia przez człowieka
    kosztuje <<human>> zł, a pomyłka automatu <<error>> zł.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Temperatura dzieli wszystkie logity przez jedną liczbę, dobraną dla jednej populacji zdjęć.
  conclusions:
    - sound: |
        Żeby zrównać średnią pewność z trafnością, potrzebna jest temperatura większa od jedności.
      faulty: |
        Żeby zrównać średnią pewność z trafnością, potrzebna jest temperatura mniejsza od jedności.
      why: |
        Sieć jest zbyt pewna, więc logity trzeba zmniejszyć, czyli podzielić przez liczbę większą od
        1.
    - sound: |
        Po skalowaniu trafność na zbiorze kalibracyjnym wyniesie około <<accuracy>>.
      faulty: |
        Po skalowaniu trafność na zbiorze kalibracyjnym wyniesie około <<confidence>>.
      why: |
        Temperatura nie zmienia wskazań. To pewność zbliża się do trafności, a nie odwrotnie.
    - sound: |
        Po kalibracji automat powinien odpowiadać przy pewności powyżej <<1 - human / error>>.
      faulty: |
        Po kalibracji automat powinien odpowiadać przy pewności powyżej <<human / error>>.
      why: |
        Odpowiedź się opłaca, gdy prawdopodobieństwo pomyłki jest mniejsze od
        $<<human>> / <<error>>$. Pewność jest jego dopełnieniem.
    - sound: |
        Na zdjęciach z telefonów klientów kalibrację trzeba będzie sprawdzić od nowa.
      faulty: |
        Na zdjęcia z telefonów klientów kalibrację można będzie przenieść bez sprawdzania.
      why: |
        Kalibracja dotyczy modelu i populacji łącznie. Na gorszych zdjęciach pewność nie musi spaść
        razem z trafnością.
    - sound: |
        Po kalibracji zdjęcie towaru spoza dziesięciu klas może dostać pewność bliską jedności.
      faulty: |
        Po kalibracji zdjęcie towaru spoza dziesięciu klas nie może dostać pewności bliskiej
        jedności.
      why: |
        Softmax rozdziela całe prawdopodobieństwo między znane klasy, a nieznany towar może bardzo
        przypominać jedną z nich.

- name: dowod
  title: Logity, temperatura i pewność
  section: Dlaczego pewność wciąż rośnie
  statement: |
    Sieć zamienia logity na prognozy softmaksem i wskazuje klasę o największej prognozie, a tę
    prognozę nazywamy pewnością. Temperatura $T > 0$ dzieli wszystkie logity. Stratą jest strata
    logarytmiczna. Rozstrzygnij, czy poniższe zdanie jest prawdziwe. Jeśli tak, udowodnij je, a
    jeśli nie, podaj kontrprzykład albo inaczej je obal. Punkty są za uzasadnienie.
  cases:
    - name: pewnosc-maleje
      practice: true
      statement: |
        > Zwiększenie temperatury nie zwiększa pewności żadnej obserwacji.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Niech $z_*$ będzie największym logitem. Pewność jest odwrotnością sumy
            $\sum_k e^{(z_k - z_*)/T}$.
        - points: 1,5
          text: |
            Liczniki wykładników są niedodatnie, więc ze wzrostem $T$ żaden składnik nie maleje.
            Suma nie maleje, a jej odwrotność nie rośnie.
    - name: strata-rosnie
      practice: true
      statement: |
        > Zwiększenie temperatury nie zmniejsza straty żadnej obserwacji.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy dwie klasy o logitach 4 i 0, z których prawdziwa jest druga. Przy $T = 1$ strata
            wynosi około 4,02.
        - points: 1,5
          text: |
            Przy $T = 2$ logity to 2 i 0, a strata spada do około 2,13.
    - name: strata-pomylki
      statement: |
        > Przy dowolnej liczbie klas strata obserwacji, dla której sieć wskazała błędną klasę,
        > wynosi co najmniej $\ln 2$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Prognoza prawdziwej klasy nie przekracza prognozy klasy wskazanej, a suma tych dwóch
            prognoz nie przekracza 1.
        - points: 1,5
          text: |
            Prawdziwa klasa ma więc prognozę najwyżej 1/2, a strata wynosi co najmniej
            $-\ln(1/2) = \ln 2$.
    - name: dwie-klasy
      statement: |
        > Przy dwóch klasach temperatura nie zmienia kolejności obserwacji według pewności.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Jeśli logity obserwacji różnią się o $d \ge 0$, to jej pewność wynosi $\sigma(d/T)$.
        - points: 1,5
          text: |
            Przy każdym $T > 0$ jest to ściśle rosnąca funkcja $d$, więc kolejność według pewności
            jest zawsze kolejnością według $d$.
    - name: strata-trafienia
      statement: |
        > Przy dowolnej liczbie klas strata obserwacji, dla której sieć wskazała poprawną klasę,
        > wynosi najwyżej $\ln 2$.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy trzy klasy o prognozach 0,4; 0,3 i 0,3, z których prawdziwa jest pierwsza. Sieć
            wskazuje ją poprawnie.
        - points: 1,5
          text: |
            Strata wynosi $-\ln 0{,}4 \approx 0{,}916$, czyli więcej niż $\ln 2 \approx 0{,}693$.
    - name: wyzszy-prog
      statement: |
        > Automat odpowiada, gdy pewność przekracza próg. Podniesienie progu nigdy nie obniża
        > trafności selektywnej w próbie, o ile zostaje jakaś odpowiedź.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy dwa obrazki: wskazany błędnie z pewnością 0,9 i wskazany poprawnie z pewnością
            0,7.
        - points: 1,5
          text: |
            Przy progu 0,6 trafność selektywna wynosi 0,5, a przy progu 0,8 spada do 0.
