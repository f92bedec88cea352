- name: pav
  title: Algorytm PAV
  section: Dwa kalibratory
  draw: |
    n = picks(4, 10, 60, 5)
    k = np.array([pick(1, size - 1) for size in n])
    rate = k / n
    first = k[1:3].sum() / n[1:3].sum()
    answer = k[:3].sum() / n[:3].sum()
    require(rate[2] + 0.02 < rate[1] and first + 0.02 < rate[0] < rate[1] - 0.02)
    require(rate[3] > answer + 0.05)
  statement: |
    Obserwacje kalibracyjne mają cztery różne wyniki. Jaką prognozę regresja izotoniczna przypisze
    wynikowi $s_2$?

    | wynik, rosnąco | $s_1$ | $s_2$ | $s_3$ | $s_4$ |
    |---|---|---|---|---|
    | liczba obserwacji | <<n>> |
    | w tym pozytywnych | <<k>> |
  steps:
    - points: 1
      text: |
        Odsetki pozytywnych to: <<rate>>. Druga i trzecia grupa naruszają porządek.
    - points: 1
      text: |
        Po ich połączeniu odsetek wynosi $<<k[1:3].sum()>> / <<n[1:3].sum()>> = <<first>>$, czyli
        mniej niż w pierwszej grupie.
    - points: 1
      text: |
        Dołączamy pierwszą grupę: $<<k[:3].sum()>> / <<n[:3].sum()>> = <<answer>>$. Teraz odsetki
        rosną.
  mistakes:
    - value: first
      why: |
        Po połączeniu grup trzeba ponownie sprawdzić porządek z grupą poprzednią.

- name: beta
  title: Kalibracja beta
  section: Kalibracja beta
  starred: true
  draw: |
    a1, a2 = picks(2, 0.4, 1.8, 0.1)
    b, s = pick(-0.9, -0.1, 0.1), pick(0.6, 0.9, 0.05)
    require(1 not in (a1, a2))
    z = a1 * ln(s) - a2 * ln(1 - s) + b
    answer = sigmoid(z)
  statement: |
    Kalibracja beta ma postać $g(s) = \sigma(a_1 \ln s - a_2 \ln(1 - s) + b)$. Dopasowano
    $a_1 = <<a1>>$, $a_2 = <<a2>>$ i $b = <<b>>$. Na jaką prognozę ten kalibrator zamieni wynik
    $s = <<s>>$?
  steps:
    - points: 1
      text: |
        Dwie cechy kalibratora to $\ln s = <<ln(s)>>$ oraz $-\ln(1 - s) = <<-ln(1 - s)>>$.
    - points: 1
      text: |
        Logit wynosi $<<a1>> \cdot <<ln(s)>> + <<a2>> \cdot <<-ln(1 - s)>> + <<b>> = <<z>>$.
    - points: 1
      text: |
        Prognoza to $\sigma(<<z>>) = <<answer>>$.
  mistakes:
    - value: sigmoid(a1 * ln(s) + a2 * ln(1 - s) + b)
      why: |
        Zgubiono minus przed drugim logarytmem.

- name: temperatura
  title: Skalowanie temperaturą
  section: "Wiele klas: skalowanie temperaturą"
  draw: |
    rest = np.sort(picks(2, 0.02, 0.2, 0.01))[::-1]
    p = np.append(round(1 - rest.sum(), 2), rest)
    temperature = rng.choice([1.25, 1.6, 2, 2.5])
    powers = p ** (1 / temperature)
    answer = powers[0] / powers.sum()
  statement: |
    Model daje trzem klasom prognozy: <<p>>. Ile wyniesie najwyższa z nich po skalowaniu temperaturą
    $T = <<temperature>>$?
  steps:
    - points: 1
      text: |
        Skalowanie temperaturą podnosi prognozy do potęgi $1/T$, czyli do
        potęgi <<1 / temperature>>.
    - points: 1
      text: |
        Potęgi wynoszą: <<powers>>, a ich suma <<powers.sum()>>.
    - points: 1
      text: |
        Po podzieleniu przez sumę najwyższa prognoza to <<answer>>.
  mistakes:
    - value: powers[0]
      why: |
        Potęgi trzeba jeszcze podzielić przez ich sumę.

- name: normalne
  title: Dokładny kalibrator dla rozkładów normalnych
  section: Co szacuje kalibrator
  starred: true
  draw: |
    m0, m1 = pick(-1, 0.5, 0.5), pick(1, 2.5, 0.5)
    prevalence, s = pick(0.1, 0.4, 0.05), pick(0.2, 2, 0.2)
    ratio = ((s - m0) ** 2 - (s - m1) ** 2) / 2
    answer = sigmoid(ratio + logit(prevalence))
    require(0.05 < answer < 0.95 and abs(ratio) > 0.05)
  statement: |
    Wynik modelu ma w obu klasach rozkład normalny o wariancji 1, ze średnią <<m0>> w klasie
    negatywnej i <<m1>> w pozytywnej. Częstość klasy pozytywnej wynosi <<prevalence>>. Jaką prognozę
    najlepszy kalibrator przypisze wynikowi $s = <<s>>$? Gęstość rozkładu normalnego o średniej
    $\mu$ i wariancji 1 to $e^{-(s - \mu)^2 / 2} / \sqrt{2\pi}$.
  steps:
    - points: 1
      text: |
        Logarytm ilorazu gęstości w klasie pozytywnej i negatywnej to
        $(<<s - m0>>^2 - <<s - m1>>^2) / 2 = <<ratio>>$.
    - points: 1
      text: |
        Zgodnie ze wzorem Bayesa dodajemy do niego logit częstości klasy:
        $<<ratio>> + <<logit(prevalence)>> = <<ratio + logit(prevalence)>>$.
    - points: 1
      text: |
        Prognoza to sigmoida tej sumy: <<answer>>.
  mistakes:
    - value: sigmoid(ratio)
      why: |
        Pominięto częstość klasy.

- name: wykres
  title: AUC po regresji izotonicznej
  section: Dwa kalibratory
  draw: |
    edges = np.sort(picks(3, 0.2, 0.8, 0.1))
    heights = np.sort(picks(4, 0.1, 0.9, 0.1))
    scores = picks(7, 0.05, 0.95, 0.1)
    bad, good = np.sort(scores[:3]), np.sort(scores[3:])
    new_bad, new_good = heights[np.searchsorted(edges, bad)], heights[np.searchsorted(edges, good)]
    wins, ties = (new_bad[:, None] > new_good).sum(), (new_bad[:, None] == new_good).sum()
    answer = (wins + ties / 2) / 12
    require(answer > 0.5)
  plot: |
    ax.stairs(heights, [0, *edges, 1], baseline=None, color=COLORS["isotonic"], linewidth=2)
    ax.set(xlabel="wynik modelu", ylabel="prognoza po kalibracji", xlim=(0, 1), ylim=(0, 1))
    ax.set(xticks=np.linspace(0, 1, 11), yticks=np.linspace(0, 1, 11))
  alt: |
    Cztery schodki nad odcinkiem od 0 do 1. Skoki następują przy wynikach: <<edges>>. Wysokości
    schodków to kolejno: <<heights>>.
  statement: |
    Wykres pokazuje kalibrator izotoniczny. W zbiorze testowym złe kredyty mają wyniki: <<bad>>, a
    dobre: <<good>>. Klasą pozytywną są złe kredyty. Oblicz AUC prognoz po kalibracji.
  steps:
    - points: 1
      text: |
        Po kalibracji złe kredyty mają prognozy: <<new_bad>>, a dobre: <<new_good>>.
    - points: 1
      text: |
        Wśród 12 par liczba poprawnych wynosi <<wins>>. Kredyty z jednego schodka remisują, a liczba
        takich par to <<ties>>.
    - points: 1
      text: |
        Stąd $\mathrm{AUC} = (<<wins>> + <<ties>> / 2) / 12 = <<answer>>$.
  mistakes:
    - value: (bad[:, None] > good).mean()
      why: |
        To AUC przed kalibracją. Regresja izotoniczna tworzy remisy, więc może je zmienić.
    - value: wins / 12
      why: |
        Pominięto remisy, z których każdy liczy się za pół.

- name: raport
  title: Raport o wyborze kalibratora
  section: Pułapki
  points: 2
  draw: |
    rows, lowest = pick(60, 120, 10), pick(6, 15)
    temperature = rng.choice([0.5, 2])
    top = pick(0.6, 0.85, 0.05)
    rest = (1 - top) / 2
    after = top ** (1 / temperature) / (top ** (1 / temperature) + 2 * rest ** (1 / temperature))
    require(abs(after - top ** (1 / temperature)) > 0.05)
  statement: |
    Raport opisuje dwa kalibratory. Pierwszy to regresja izotoniczna dla modelu kredytowego. Jej
    zbiór kalibracyjny ma <<rows>> wierszy, a <<lowest>> najniższych wyników należy w nim do dobrych
    kredytów. Drugi to skalowanie temperaturą $T = <<temperature>>$ dla modelu trzech klas, który
    pewnemu obrazkowi daje prognozy <<top>>; <<rest>> i <<rest>>.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Ustal, jaką wysokość ma pierwszy schodek i co dzieje się z wierszem prognoz po podniesieniu do
    potęgi.
  conclusions:
    - sound: |
        Jeśli nowy kredyt z najniższego schodka okaże się zły, jego strata logarytmiczna bez
        przycinania będzie nieskończona.
      faulty: |
        Jeśli nowy kredyt z najniższego schodka okaże się zły, jego strata logarytmiczna bez
        przycinania będzie duża, ale skończona.
      why: |
        Na pierwszym schodku są same dobre kredyty, więc prognoza złego kredytu wynosi tam dokładnie
        zero.
    - sound: |
        Jeśli regresja izotoniczna ma na swoim zbiorze kalibracyjnym niższy wskaźnik Briera niż
        skalowanie Platta, to i tak może być gorsza na nowych danych.
      faulty: |
        Jeśli regresja izotoniczna ma na swoim zbiorze kalibracyjnym niższy wskaźnik Briera niż
        skalowanie Platta, to będzie też lepsza na nowych danych.
      why: |
        Schodki dopasowują się także do szumu, a na małym zbiorze mają duży błąd estymacji.
        Kalibratory porównuje się na wierszach, których nie widziały.
    - sound: |
        Po skalowaniu temperaturą największa prognoza dla tego obrazka wyniesie około
        <<round(after, 2)>>.
      faulty: |
        Po skalowaniu temperaturą największa prognoza dla tego obrazka wyniesie około
        <<round(top ** (1 / temperature), 2)>>.
      why: |
        Prognozy podnosimy do potęgi $1/T = <<1 / temperature>>$, a potem musimy je jeszcze
        podzielić przez ich sumę.
    - sound: |
        Skalowanie temperaturą zmieni średnią pewność modelu, ale jego trafność zostanie taka sama.
      faulty: |
        Skalowanie temperaturą zmieni średnią pewność modelu, a wraz z nią zmieni się jego trafność.
      why: |
        Potęgowanie nie przestawia klas w wierszu, więc model wskazuje te same klasy co przedtem.

- name: dowod
  title: Własności kalibratorów
  section: Dwa kalibratory
  statement: |
    Temperatura $T$ jest zawsze dodatnia. Rozstrzygnij, czy poniższe zdanie jest prawdziwe. Jeśli
    tak, udowodnij je, a jeśli nie, podaj kontrprzykład albo inaczej je obal. Punkty są za
    uzasadnienie.
  cases:
    - name: ta-sama-klasa
      practice: true
      statement: |
        > Skalowanie temperaturą nie zmienia tego, która klasa ma dla danej obserwacji największą
        > prognozę.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Wykładnik $1/T$ jest dodatni, więc z $p_j < p_k$ wynika $p_j^{1/T} < p_k^{1/T}$, a równe
            prognozy pozostają równe.
        - points: 1,5
          text: |
            Wszystkie potęgi w wierszu dzielimy przez tę samą dodatnią sumę, co także zachowuje
            kolejność.
    - name: izotoniczna-auc
      practice: true
      statement: |
        > Regresja izotoniczna nie zmienia AUC na zbiorze, na którym ją dopasowano.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech etykiety według rosnących wyników to 0, 1, 0, 1. Poprawne są trzy pary z czterech,
            więc AUC wynosi 0,75.
        - points: 1,5
          text: |
            Algorytm PAV daje prognozy 0; 0,5; 0,5 i 1. Para odwrócona staje się remisem, a AUC
            rośnie do 0,875.
    - name: izotoniczna-srednia
      statement: |
        > Na zbiorze, na którym dopasowano regresję izotoniczną, jej średnia prognoza jest równa
        > częstości klasy.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Każdy schodek to grupa $n$ obserwacji, wśród których jest $k$ pozytywnych, a ich wspólna
            prognoza wynosi $k/n$. Suma prognoz w grupie to zatem $k$.
        - points: 1,5
          text: |
            Po zsumowaniu grup suma prognoz jest równa liczbie obserwacji pozytywnych. Wystarczy
            podzielić obie przez wielkość zbioru.
    - name: temperatura-logit
      statement: |
        > Przy dwóch klasach skalowanie temperaturą dzieli przez $T$ logit każdej prognozy różnej od
        > 0 i 1.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Nowe prognozy obu klas to $p^{1/T}$ i $(1 - p)^{1/T}$, podzielone przez tę samą sumę.
            Nowa szansa wynosi więc $(p/(1 - p))^{1/T}$.
        - points: 1,5
          text: |
            Logarytm tej szansy to $\ln(p/(1 - p))$ pomnożony przez $1/T$.
    - name: temperatura-ranking
      statement: |
        > Przy trzech klasach skalowanie temperaturą nie zmienia kolejności obserwacji według
        > prognozy pierwszej klasy.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy wiersze (0,4; 0,3; 0,3) i (0,45; 0,5; 0,05) oraz $T = 0{,}5$. Przed skalowaniem
            wyższą prognozę pierwszej klasy ma drugi wiersz.
        - points: 1,5
          text: |
            Po skalowaniu dostajemy $0{,}16 / 0{,}34 \approx 0{,}471$ i
            $0{,}2025 / 0{,}455 \approx 0{,}445$. Kolejność się odwraca, ponieważ każdy wiersz ma
            inny mianownik.
    - name: platt-tozsamosc
      statement: |
        > W skalowaniu Platta można tak dobrać $a$ i $b$, żeby $\sigma(as + b) = s$ dla każdej
        > prognozy $s$ między 0 a 1.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Gdyby takie $a$ i $b$ istniały, logit $s$ byłby równy $as + b$, czyli równym przyrostom $s$ odpowiadałyby równe
            przyrosty logitu.
        - points: 1,5
          text: |
            Dla prognoz 0,5; 0,7 i 0,9 logity wynoszą 0; 0,847 i 2,197. Przyrosty są różne, więc
            takich $a$ i $b$ nie ma.
