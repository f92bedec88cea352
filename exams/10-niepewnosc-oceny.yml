- name: sparowane
  title: Przedział dla różnicy sparowanej
  section: Planowanie porównania
  starred: true
  digits: 4
  draw: |
    n, gain = rng.choice([400, 625, 900, 1600]), pick(0.01, 0.05, 0.005)
    s1, s2 = picks(2, 0.5, 0.9, 0.05)
    rho = pick(0.7, 0.95, 0.05)
    variance = s1**2 + s2**2 - 2 * rho * s1 * s2
    se = sqrt(variance / n)
    answer = gain - 1.96 * se
    require(abs(answer) > 0.002)
  statement: |
    Dwa ustalone modele oceniono na tych samych <<n>> niezależnych obserwacjach. Nowy ma log-loss
    niższy o <<gain>>. Straty modeli mają odchylenia standardowe <<s1>> i <<s2>> oraz korelację
    <<rho>>. Oblicz dolny koniec przedziału ufności 95% dla tej poprawy. Przyjmij kwantyl 1,96.
  steps:
    - points: 1
      text: |
        Wariancja różnicy strat to
        $<<s1>>^2 + <<s2>>^2 - 2 \cdot <<rho>> \cdot <<s1>> \cdot <<s2>> = <<variance>>$.
    - points: 1
      text: |
        Błąd standardowy wynosi $\sqrt{<<variance>> / <<n>>} = <<se>>$.
    - points: 1
      text: |
        Dolny koniec to $<<gain>> - 1{,}96 \cdot <<se>> = <<answer>>$.
  mistakes:
    - value: gain - 1.96 * sqrt((s1**2 + s2**2) / n)
      why: |
        Pominięto korelację, jakby modele oceniono na osobnych zbiorach.

- name: moc
  title: Ilu obserwacji potrzeba
  section: Planowanie porównania
  starred: true
  digits: 0
  tolerance: 5
  draw: |
    n, margin = rng.choice([100, 400, 900]), pick(0.02, 0.06, 0.002)
    delta = pick(0.015, 0.04, 0.005)
    tau = margin * sqrt(n) / 1.96
    answer = (2.8 * tau / delta) ** 2
    require(1.2 * n < answer < 3000)
  statement: |
    W badaniu pilotażowym na <<n>> obserwacjach przedział ufności 95% dla różnicy log-lossów dwóch
    modeli miał margines błędu <<margin>>. Ilu obserwacji potrzeba w nowym badaniu, żeby prawdziwą
    różnicę równą <<delta>> wykryć z mocą 80%? Przyjmij kwantyle 1,96 i 0,84.
  steps:
    - points: 1
      text: |
        Margines to $1{,}96 \, \tau / \sqrt{N}$, więc odchylenie standardowe różnicy strat wynosi
        $\tau = <<margin>> \cdot <<sqrt(n)>> / 1{,}96 = <<tau>>$.
    - points: 1
      text: |
        Moc 80% wymaga, żeby $\delta \sqrt{N} / \tau = 1{,}96 + 0{,}84 = 2{,}8$.
    - points: 1
      text: |
        Stąd $N = (2{,}8 \cdot <<tau>> / <<delta>>)^2 \approx <<round(answer)>>$.
  mistakes:
    - value: (1.96 * tau / delta) ** 2
      why: |
        Tyle obserwacji daje moc 50%.

- name: wagi
  title: Precyzja z próby ważonej
  section: Wagi w zmniejszonym zbiorze testowym
  starred: true
  draw: |
    tp, fn, fp, tn = pick(50, 90), pick(10, 40), pick(8, 30), pick(100, 200, 10)
    q = rng.choice([0.05, 0.1, 0.2, 0.25])
    answer = tp / (tp + fp / q)
  statement: |
    Do próby wzięto wszystkie obserwacje pozytywne, a każdą negatywną z prawdopodobieństwem <<q>>. W
    próbie $\mathrm{TP} = <<tp>>$, $\mathrm{FN} = <<fn>>$, $\mathrm{FP} = <<fp>>$ i
    $\mathrm{TN} = <<tn>>$. Oszacuj precyzję w pełnym zbiorze.
  steps:
    - points: 1
      text: |
        Obserwacje pozytywne mają wagę 1, a negatywne $1 / <<q>> = <<1 / q>>$.
    - points: 1
      text: |
        Liczbę fałszywych alarmów w pełnym zbiorze szacujemy na
        $<<fp>> \cdot <<1 / q>> = <<fp / q>>$.
    - points: 1
      text: |
        Precyzja wynosi $<<tp>> / <<tp + fp / q>> = <<answer>>$.
  mistakes:
    - value: tp / (tp + fp)
      why: |
        Pominięto wagi.

- name: blad-sredniej
  title: Błąd standardowy średniej straty
  section: Błąd standardowy i przedział ufności
  draw: |
    losses = picks(5, 0.1, 1.5, 0.1)
    variance = losses.var(ddof=1)
    answer = sqrt(variance / 5)
  statement: |
    Na pięciu niezależnych obserwacjach testowych model ma straty: <<losses>>. Oszacuj błąd
    standardowy ich średniej.
  steps:
    - points: 1
      text: |
        Średnia wynosi <<losses.mean()>>, a suma kwadratów odchyleń od niej <<4 * variance>>.
    - points: 1
      text: |
        Wariancję z próby liczymy z dzieleniem przez $N - 1 = 4$, co daje <<variance>>.
    - points: 1
      text: |
        Błąd standardowy to $\sqrt{<<variance>> / 5} = <<answer>>$.
  mistakes:
    - value: sqrt(variance)
      why: |
        To odchylenie standardowe jednej straty, a nie średniej.
    - value: sqrt(losses.var() / 5)
      why: |
        Sumę kwadratów odchyleń podzielono przez $N$ zamiast $N - 1$.

- name: wykres
  title: Trzy przedziały ufności
  section: Dwa modele porównuj na tych samych wierszach
  points: 2
  draw: |
    gain_a = pick(0.07, 0.11, 0.01)
    difference = rng.choice([-1, 1]) * pick(0.02, 0.03, 0.005)
    margin = pick(0.03, 0.045, 0.005)
    paired = abs(difference) + rng.choice([-0.01, -0.01, 0.01])
    centres = np.array([gain_a, gain_a + difference, difference])
    margins = np.array([margin, margin, paired])
    low, high = centres - margins, centres + margins
  plot: |
    ax.errorbar(centres, [2, 1, 0], xerr=margins, fmt="o", capsize=5, color=COLORS["logistic"])
    ax.axvline(0, color="black", linewidth=1)
    ax.set_yticks([2, 1, 0], ["A wobec\nprognozy stałej", "B wobec\nprognozy stałej", "B wobec A"])
    ax.set(xlabel="o ile mniejszy jest log-loss", ylim=(-0.6, 2.6))
  alt: |
    Trzy przedziały dla tego, o ile mniejszy jest log-loss. A wobec prognozy stałej: od <<low[0]>>
    do <<high[0]>>. B wobec prognozy stałej: od <<low[1]>> do <<high[1]>>. B wobec A: od <<low[2]>>
    do <<high[2]>>.
  statement: |
    Modele A i B oceniono na tych samych wierszach. Wykres pokazuje przedziały ufności 95% z trzech
    porównań sparowanych. Co te dane mówią o obu modelach?
  hint: |
    Tylko jeden z trzech przedziałów odpowiada na pytanie, który model jest lepszy.
  options:
    - text: |
        Wykazano, że model B ma mniejszy log-loss niż model A.
      right: low[2] > 0
      why: |
        Tak jest, gdy cały przedział „B wobec A” leży powyżej zera. Tutaj sięga on od <<low[2]>> do
        <<high[2]>>.
    - text: |
        Wykazano, że model A ma mniejszy log-loss niż model B.
      right: high[2] < 0
      why: |
        Tak jest, gdy cały przedział „B wobec A” leży poniżej zera. Tutaj sięga on od <<low[2]>> do
        <<high[2]>>.
    - text: |
        Dane nie rozstrzygają, który model ma mniejszy log-loss.
      right: low[2] < 0 < high[2]
      why: |
        Tak jest, gdy przedział „B wobec A” obejmuje zero. Tutaj sięga on od <<low[2]>> do
        <<high[2]>>. To, że dwa górne przedziały na siebie zachodzą, nie ma znaczenia.
    - text: |
        Wykazano, że oba modele mają taki sam log-loss.
      why: |
        Nie wynika to ani z zachodzenia przedziałów, ani z przedziału obejmującego zero, w którym
        mieszczą się też wyraźne różnice.

- name: raport
  title: Raport o niepewności oceny
  section: Błąd standardowy i przedział ufności
  points: 2
  draw: |
    n, sd = rng.choice([400, 900, 1600, 2500]), pick(0.5, 0.9, 0.05)
    models, draws = pick(20, 60, 10), pick(500, 2000, 500)
    margin = 1.96 * sd / sqrt(n)
  statement: |
    Zespół ocenił <<models>> podobnych modeli na jednym zbiorze testowym i opisał w raporcie ten o
    najmniejszym log-lossie. Zbiór ma <<n>> niezależnych wierszy, a odchylenie standardowe strat
    wybranego modelu wynosi <<sd>>. Przedział dla AUC wyznaczono bootstrapem, z <<draws>> losowań.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Zapytaj, od czego zależy szerokość przedziału i czy model wybrano przed obejrzeniem zbioru
    testowego.
  conclusions:
    - sound: |
        Margines błędu log-lossu na poziomie 95%, obliczony zwykłym wzorem, wynosi około
        <<round(margin, 3)>>.
      faulty: |
        Margines błędu log-lossu na poziomie 95%, obliczony zwykłym wzorem, wynosi około
        <<round(sd / sqrt(n), 3)>>.
      why: |
        Błąd standardowy to $<<sd>> / \sqrt{<<n>>}$, a margines jest od niego 1,96 raza większy.
    - sound: |
        Żeby margines błędu zmalał o połowę, liczba wierszy testowych musi wzrosnąć do <<4 * n>>.
      faulty: |
        Żeby margines błędu zmalał o połowę, liczba wierszy testowych musi wzrosnąć do <<2 * n>>.
      why: |
        Margines jest odwrotnie proporcjonalny do pierwiastka z liczby wierszy, więc potrzeba ich cztery razy więcej.
    - sound: |
        Czterokrotnie większa liczba losowań w bootstrapie prawie nie zmieni szerokości przedziału
        dla AUC.
      faulty: |
        Czterokrotnie większa liczba losowań w bootstrapie zwęzi przedział dla AUC mniej więcej o
        połowę.
      why: |
        Dodatkowe losowania wygładzają histogram, ale nie dodają obserwacji, od których zależy jego
        szerokość.
    - sound: |
        Log-loss wybranego modelu na nowych danych będzie raczej większy niż w raporcie.
      faulty: |
        Log-loss wybranego modelu na nowych danych będzie średnio taki sam jak w raporcie.
      why: |
        Spośród podobnych modeli wygrywa zwykle ten, któremu przypadek pomógł, dlatego wynik
        zwycięzcy jest zbyt optymistyczny.

- name: dowod
  title: Błędy standardowe i przedziały
  section: Błąd standardowy i przedział ufności
  statement: |
    Błąd standardowy średniej to odchylenie standardowe, liczone z dzieleniem przez $N$, podzielone
    przez $\sqrt{N}$. Margines błędu to 1,96 błędu standardowego. Rozstrzygnij, czy poniższe zdanie
    jest prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj kontrprzykład albo inaczej je obal.
    Punkty są za uzasadnienie.
  cases:
    - name: kopie
      practice: true
      statement: |
        > Jeśli każdy wiersz zbioru testowego wpiszemy cztery razy, to obliczony błąd standardowy
        > log-lossu zmaleje o połowę.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Średnia strata i średni kwadrat odległości od niej się nie zmienią, ponieważ każda suma
            i liczba wierszy wzrosną czterokrotnie.
        - points: 1,5
          text: |
            Mianownik wzrośnie do $\sqrt{4N} = 2\sqrt{N}$. Zmaleje tylko wynik wzoru, bo prawdziwa
            niepewność zostaje taka sama.
    - name: zachodzenie
      practice: true
      statement: |
        > Jeśli przedziały ufności dla log-lossów dwóch modeli na siebie zachodzą, to sparowany
        > przedział dla różnicy obejmuje zero.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech model A ma 50 strat równych 0,2 i 50 równych 0,8, a każda strata modelu B będzie
            większa o 0,01. Średnie to 0,5 i 0,51, a oba marginesy wynoszą 0,059, więc przedziały na
            siebie zachodzą.
        - points: 1,5
          text: |
            Wszystkie różnice są równe 0,01. Ich błąd standardowy jest zerem, a przedział nie
            obejmuje zera.
    - name: dwadziescia
      statement: |
        > Jeśli każdy z 20 niezależnych przedziałów ufności ma pokrycie 95%, to z
        > prawdopodobieństwem większym od $1/2$ co najmniej jeden z nich nie obejmie prawdziwej
        > wartości.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Z niezależności wszystkie przedziały obejmą prawdziwe wartości z prawdopodobieństwem
            $0{,}95^{20} \approx 0{,}358$.
        - points: 1,5
          text: |
            Co najmniej jeden chybi w każdym innym przypadku, czyli z prawdopodobieństwem około
            0,642.
    - name: trafnosc
      statement: |
        > Na zbiorze 10 000 wierszy margines błędu trafności jest zawsze mniejszy od 0,01.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Trafność $m$ jest średnią zer i jedynek, więc średni kwadrat odległości od niej wynosi
            $m(1 - m)^2 + (1 - m)m^2 = m(1 - m)$.
        - points: 1,5
          text: |
            Liczba ta nie przekracza $1/4$, zatem margines to najwyżej
            $1{,}96 \cdot 0{,}5 / 100 = 0{,}0098$.
    - name: parowanie
      statement: |
        > Błąd standardowy sparowanej różnicy strat dwóch modeli nigdy nie przekracza większego z
        > błędów standardowych ich średnich strat.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech na 50 wierszach modele mają straty 0,2 i 0,8, a na pozostałych 50 odwrotnie. Oba
            błędy standardowe wynoszą 0,03.
        - points: 1,5
          text: |
            Różnice to −0,6 i 0,6, więc ich błąd standardowy wynosi 0,06. Parowanie pomaga wtedy,
            gdy te same wiersze są trudne dla obu modeli.
    - name: bootstrap
      statement: |
        > Jeśli bootstrapowy przedział ufności dla czułości to [1; 1], to prawdziwa czułość wynosi
        > 1.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Model o prawdziwej czułości 0,9 wykrywa wszystkie z dziesięciu obserwacji pozytywnych z
            prawdopodobieństwem $0{,}9^{10} \approx 0{,}349$.
        - points: 1,5
          text: |
            W takim zbiorze nie ma przeoczeń, więc nie ma ich też w żadnej próbie bootstrapowej i
            przedział to [1; 1].
