- name: oszczednosc
  title: Oszczędność z przypadków spornych
  section: Krok 6. Policz koszt decyzji
  draw: |
    n, c_fp, c_fn = pick(500, 2000, 250), pick(1, 3), pick(5, 12)
    a_bad, a_good, b_bad, b_good = pick(15, 40), pick(20, 60), pick(4, 14), pick(25, 70)
    first, second = a_bad * c_fn - a_good * c_fp, b_good * c_fp - b_bad * c_fn
    answer = (first + second) / n
    require(answer > 0.02)
  statement: |
    Dwa modele porównano na <<n>> wnioskach. Tabela obejmuje te, w których ich decyzje się różnią.
    Odmowa dobremu klientowi kosztuje <<c_fp>>, a udzielenie złego kredytu <<c_fn>>. Oblicz średnią
    oszczędność na wniosek po wymianie obecnego modelu na nowy.

    | odmawia tylko model | złe kredyty | dobre kredyty |
    |---|---|---|
    | nowy | <<a_bad>> | <<a_good>> |
    | obecny | <<b_bad>> | <<b_good>> |
  steps:
    - points: 1
      text: |
        W pierwszym wierszu oszczędność wynosi
        $<<a_bad>> \cdot <<c_fn>> - <<a_good>> \cdot <<c_fp>> = <<first>>$.
    - points: 1
      text: |
        W drugim wynosi $<<b_good>> \cdot <<c_fp>> - <<b_bad>> \cdot <<c_fn>> = <<second>>$.
    - points: 1
      text: |
        Pozostałe wnioski niczego nie zmieniają, ale liczą się do średniej:
        $<<first + second>> / <<n>> = <<answer>>$.
  mistakes:
    - value: (first + second) / (a_bad + a_good + b_bad + b_good)
      why: |
        Średnią policzono tylko po przypadkach spornych.

- name: margines
  title: Margines błędu oszczędności
  section: Krok 6. Policz koszt decyzji
  draw: |
    n, cost = pick(400, 1000, 100), pick(4, 8)
    caught, refused = pick(12, 30), pick(20, 50)
    mean = (caught * cost - refused) / n
    variance = (caught * cost**2 + refused - n * mean**2) / (n - 1)
    answer = mean - 1.96 * sqrt(variance / n)
    require(mean > 0.03 and abs(answer) > 0.005)
  statement: |
    Dwa modele porównano na <<n>> niezależnych wnioskach. Nowy odmawia wszystkim, którym odmawia
    obecny, a ponadto <<caught>> złym klientom i <<refused>> dobrym. Odmowa dobremu klientowi
    kosztuje 1, a udzielenie złego kredytu <<cost>>. Oblicz dolny koniec przedziału ufności 95% dla
    średniej oszczędności na wniosek po wymianie modelu. Przyjmij kwantyl 1,96.
  steps:
    - points: 1
      text: |
        Oszczędność na wniosku wynosi <<cost>>, −1 albo 0, a jej średnia to
        $(<<caught>> \cdot <<cost>> - <<refused>>) / <<n>> = <<mean>>$.
    - points: 1
      text: |
        Suma kwadratów to <<caught * cost**2 + refused>>, więc wariancja z próby wynosi
        <<variance>>, a błąd standardowy <<sqrt(variance / n)>>.
    - points: 1
      text: |
        Dolny koniec to $<<mean>> - 1{,}96 \cdot <<sqrt(variance / n)>> = <<answer>>$.
  mistakes:
    - value: mean
      why: |
        To średnia oszczędność, od której nie odjęto marginesu błędu.

- name: regula-stala
  title: Model wobec najlepszej reguły stałej
  section: Krok 6. Policz koszt decyzji
  draw: |
    tp, fn, fp, tn = pick(60, 120, 5), pick(15, 40, 5), pick(60, 150, 10), pick(300, 600, 20)
    c_fn = pick(3, 9)
    model, never, always = fp + c_fn * fn, c_fn * (tp + fn), fp + tn
    require(model < always < never - 20)
    answer = 1 - model / always
  statement: |
    Model dał $\mathrm{TP} = <<tp>>$, $\mathrm{FN} = <<fn>>$, $\mathrm{FP} = <<fp>>$ i
    $\mathrm{TN} = <<tn>>$. Fałszywy alarm kosztuje 1, a przeoczenie <<c_fn>>. O jaką część koszt
    modelu jest niższy od kosztu tańszej z reguł „zawsze tak” i „zawsze nie”?
  steps:
    - points: 1
      text: |
        Koszt modelu to $<<fp>> + <<c_fn>> \cdot <<fn>> = <<model>>$.
    - points: 1
      text: |
        Reguła „zawsze nie” kosztuje <<never>>, a „zawsze tak” <<always>>, więc odniesieniem jest ta
        druga.
    - points: 1
      text: |
        Względny spadek kosztu wynosi $1 - <<model>> / <<always>> = <<answer>>$.
  mistakes:
    - value: 1 - model / never
      why: |
        Model porównano z droższą regułą stałą.

- name: wazna-roznica
  title: Jaką oszczędność da się wykryć
  section: Krok 2. Wybierz model bez zbioru testowego
  draw: |
    low, high = pick(-0.06, -0.01, 0.01), pick(0.08, 0.2, 0.01)
    n, more = pick(500, 900, 100), pick(1500, 4000, 500)
    se = (high - low) / 3.92
    new_se = se * sqrt(n / more)
    answer = 2.8 * new_se
  statement: |
    Porównanie modeli na <<n>> wnioskach nie dało rozstrzygnięcia: przedział ufności 95% dla
    oszczędności to [<<low>>; <<high>>]. Bank planuje nowe badanie na <<more>> wnioskach z tej samej
    populacji. Jaką najmniejszą prawdziwą oszczędność wykryje ono z mocą 80%? Przyjmij kwantyle 1,96
    i 0,84.
  steps:
    - points: 1
      text: |
        Błąd standardowy w pierwszym badaniu to $<<high - low>> / (2 \cdot 1{,}96) = <<se>>$.
    - points: 1
      text: |
        W nowym wyniesie $<<se>> \cdot \sqrt{<<n>> / <<more>>} = <<new_se>>$.
    - points: 1
      text: |
        Z mocą 80% wykryjemy oszczędność równą $1{,}96 + 0{,}84 = 2{,}8$ błędu standardowego, czyli
        <<answer>>.
  mistakes:
    - value: 2.8 * se * n / more
      why: |
        Błąd standardowy jest odwrotnie proporcjonalny do pierwiastka z liczby obserwacji, a nie do
        niej samej.

- name: wykres
  title: Wynik porównania według planu
  section: Krok 1. Zapisz plan, zanim zobaczysz wyniki
  points: 2
  draw: |
    delta = pick(0.04, 0.06, 0.01)
    planned = pick(0, 2)
    costs = [2, 5, 10]
    outcomes = rng.sample([(True, True), (True, False), (False, False), (False, True)], 3)
    low = np.array([pick(0.01, 0.02, 0.01) if above else -pick(0.01, 0.03, 0.01)
                    for above, _ in outcomes])
    high = np.array([delta + (pick(0.02, 0.05, 0.01) if reaches else -0.01)
                     for _, reaches in outcomes])
  plot: |
    ax.errorbar((low + high) / 2, [2, 1, 0], xerr=(high - low) / 2, fmt="o", capsize=5,
                color=COLORS["logistic"])
    ax.axvline(0, color="black", linewidth=1)
    ax.set_yticks([2, 1, 0], costs)
    ax.set(xlabel="oszczędność na klienta", ylabel="koszt przeoczenia", ylim=(-0.6, 2.6))
    ax.set_xticks(np.linspace(-0.04, 0.12, 9))
    ax.set_xticks(np.linspace(-0.03, 0.11, 8), minor=True)
    ax.grid(which="minor", linestyle=":")
    ax.tick_params(labelsize=9)
  alt: |
    Przedziały ufności dla oszczędności przy kosztach przeoczenia 2, 5 i 10. Ich dolne końce to
    kolejno: <<low>>, a górne: <<high>>.
  statement: |
    W planie zapisano koszt przeoczenia równy <<costs[planned]>> i najmniejszą ważną oszczędność
    $\delta = <<delta>>$. Wykres pokazuje przedziały ufności 95% dla oszczędności z wymiany modelu,
    także przy dwóch innych kosztach. Jaki wynik porównania należy podać we wniosku?
  hint: |
    Wybierz przedział wskazany w planie. Jego dolny koniec porównaj z zerem, a górny z $\delta$.
  options:
    - text: |
        Poprawa: oszczędność wykazano i może ona być ważna.
      right: low[planned] > 0 and high[planned] > delta
      why: |
        Ten wynik wymaga przedziału, który leży powyżej zera i sięga co najmniej do $\delta$.
        Przedział wskazany w planie sięga od <<low[planned]>> do <<high[planned]>>.
    - text: |
        Poprawa bez znaczenia: oszczędność wykazano, ale jest za mała.
      right: low[planned] > 0 and high[planned] < delta
      why: |
        Ten wynik wymaga przedziału, który leży w całości między zerem a $\delta$. Przedział
        wskazany w planie sięga od <<low[planned]>> do <<high[planned]>>.
    - text: |
        Brak ważnej poprawy: oszczędności nie wykazano, a dane przemawiają przeciw ważnej.
      right: low[planned] < 0 and high[planned] < delta
      why: |
        Ten wynik wymaga przedziału, który sięga zera lub niżej i kończy się poniżej $\delta$.
        Przedział wskazany w planie sięga od <<low[planned]>> do <<high[planned]>>.
    - text: |
        Brak rozstrzygnięcia: dane dopuszczają i brak oszczędności, i ważną oszczędność.
      right: low[planned] < 0 and high[planned] > delta
      why: |
        Ten wynik wymaga przedziału, który obejmuje zarówno zero, jak i $\delta$. Przedział wskazany
        w planie sięga od <<low[planned]>> do <<high[planned]>>.

- name: raport
  title: Wniosek dla banku
  section: Krok 7. Zajrzyj do grup i napisz wniosek
  points: 2
  draw: |
    delta, tau = pick(0.02, 0.04, 0.01), pick(0.8, 1.4, 0.1)
    n = pick(400, 900, 100)
    saving = delta + pick(0.01, 0.03, 0.01)
    margin = 1.96 * tau / sqrt(n)
    low, high = round(saving - margin, 2), round(saving + margin, 2)
    require(low < 0)
  statement: |
    Bank porównał nowy model z obecnym na <<n>> klientach. Plan wskazywał jako główną miarę
    oszczędność przy koszcie przeoczenia 5. Wymiana zwraca się od $\delta = <<delta>>$ na klienta.
    Oszczędność wyniosła <<saving>>, z przedziałem ufności 95% od <<low>> do <<high>>, a odchylenie
    standardowe różnicy kosztów to <<tau>>. Spośród ośmiu innych kosztów przeoczenia jeden dał
    przedział leżący powyżej zera.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Odróżnij to, co dane wykazały, od decyzji, którą trzeba podjąć. Sprawdź też, co zapisano w
    planie.
  conclusions:
    - sound: |
        Dane nie rozstrzygają, czy wymiana modelu daje ważną oszczędność.
      faulty: |
        Dane wykazują, że wymiana modelu nie daje ważnej oszczędności.
      why: |
        Przedział obejmuje i zero, i $\delta$. Jest to brak rozstrzygnięcia, a nie dowód braku
        poprawy.
    - sound: |
        Koszt przeoczenia, przy którym przedział leży powyżej zera, nie pozwala ogłosić poprawy na
        poziomie 95%.
      faulty: |
        Koszt przeoczenia, przy którym przedział leży powyżej zera, pozwala ogłosić poprawę na
        poziomie 95%.
      why: |
        Poziom 95% dotyczy przedziału wskazanego z góry, a nie najkorzystniejszego z dziewięciu.
    - sound: |
        Jeśli trzeba zdecydować dziś i nic więcej nie wiadomo, mniejszy oczekiwany koszt ma wymiana
        modelu.
      faulty: |
        Jeśli trzeba zdecydować dziś i nic więcej nie wiadomo, mniejszy oczekiwany koszt ma
        pozostanie przy obecnym modelu.
      why: |
        O decyzji rozstrzyga oszacowanie oszczędności, które przekracza $\delta$. Przedział mówi
        tylko, że dodatkowe dane mogłyby ją odwrócić.
    - sound: |
        Żeby oszczędność równą $\delta$ wykryć z mocą 80%, liczba klientów powinna wynosić około
        <<round((2.8 * tau / delta) ** 2, -2)>>.
      faulty: |
        Żeby oszczędność równą $\delta$ wykryć z mocą 80%, liczba klientów powinna wynosić około
        <<round((1.96 * tau / delta) ** 2, -2)>>.
      why: |
        Ważna oszczędność musi wynosić 2,8 błędu standardowego, co daje
        $(2{,}8 \cdot <<tau>> / <<delta>>)^2$ klientów. Przy 1,96 błędu standardowego moc wynosi
        tylko 50%.

- name: dowod
  title: Wyniki porównania modeli
  section: Krok 1. Zapisz plan, zanim zobaczysz wyniki
  statement: |
    Przedział ufności $[L; U]$ dla oszczędności ma środek w jej oszacowaniu, a $\delta > 0$ to
    najmniejsza ważna oszczędność. Wynikiem porównania jest „poprawa”, gdy $L > 0$ i $U \ge \delta$,
    a „brak rozstrzygnięcia”, gdy $L \le 0$ i $U \ge \delta$. Rozstrzygnij, czy poniższe zdanie jest
    prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj kontrprzykład albo inaczej je obal.
    Punkty są za uzasadnienie.
  cases:
    - name: waski-przedzial
      practice: true
      statement: |
        > Jeśli margines błędu jest mniejszy od $\delta/2$, to wynikiem nie może być „brak
        > rozstrzygnięcia”.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Przy braku rozstrzygnięcia $L \le 0$ i $U \ge \delta$, więc szerokość przedziału wynosi
            co najmniej $\delta$.
        - points: 1,5
          text: |
            Szerokość to dwa marginesy, czyli z założenia mniej niż $\delta$. Dostajemy sprzeczność.
    - name: poprawa-zwrot
      practice: true
      statement: |
        > Jeśli wynikiem jest „poprawa”, to oszacowanie oszczędności wynosi co najmniej $\delta$.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy $\delta = 0{,}03$ i przedział [0,01; 0,04]. Wynikiem jest „poprawa”.
        - points: 1,5
          text: |
            Oszacowanie to środek przedziału, czyli 0,025, a więc mniej niż $\delta$.
    - name: sporne
      statement: |
        > Jeśli fałszywy alarm kosztuje 1, przeoczenie 5, a dwa modele podejmują różne decyzje u 1%
        > klientów, to oszczędność na klienta nie przekracza 0,05.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            U klienta, u którego decyzje są takie same, różnica kosztów wynosi zero. Gdy są różne,
            myli się dokładnie jeden model, więc różnica wynosi najwyżej 5.
        - points: 1,5
          text: |
            Średnia różnica to zatem najwyżej $0{,}01 \cdot 5 = 0{,}05$.
    - name: duze-oszacowanie
      statement: |
        > Jeśli oszacowanie oszczędności przekracza zarówno $\delta$, jak i margines błędu, to
        > wynikiem jest „poprawa”.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Dolny koniec to oszacowanie minus margines, więc $L > 0$.
        - points: 1,5
          text: |
            Górny koniec jest nie mniejszy od oszacowania, więc $U \ge \delta$. Oba warunki są
            spełnione.
    - name: log-loss-koszt
      statement: |
        > Jeśli fałszywy alarm kosztuje 1, przeoczenie 5, a próg wynosi $1/6$, to model o mniejszym
        > log-lossie nie może mieć na tym samym zbiorze większego kosztu.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy jeden kredyt dobry i jeden zły. Model A daje im 0,15 i 0,2, a model B daje 0,2 i
            0,9. Log-loss modelu A wynosi 0,886, a modelu B 0,164.
        - points: 1,5
          text: |
            Model A się nie myli, natomiast model B odmawia dobremu klientowi, więc ma większy
            koszt.
    - name: polowa-delty
      statement: |
        > Żeby z mocą 80% wykryć oszczędność dwa razy mniejszą, przy tym samym odchyleniu
        > standardowym $\tau$ różnicy kosztów wystarczy dwa razy więcej klientów.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Potrzebna liczba klientów to $(2{,}8 \, \tau/\delta)^2$. Dla $\tau = 1$ i
            $\delta = 0{,}04$ wynosi ona 4900.
        - points: 1,5
          text: |
            Dla $\delta = 0{,}02$ wynosi 19 600, czyli cztery razy więcej.
