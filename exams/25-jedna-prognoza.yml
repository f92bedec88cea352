- name: delta
  title: Koniec przedziału z metody delta
  section: Przedział dla jednej prognozy
  draw: |
    b, w, x = pick(-3.5, -2, 0.1), pick(0.4, 0.9, 0.1), pick(2, 3)
    se_b, se_w = pick(0.4, 0.7, 0.1), pick(0.2, 0.3, 0.1)
    cov = -pick(0.04, 0.12, 0.01)
    require(-cov < 0.9 * se_b * se_w)
    z = b + w * x
    variance = se_b**2 + x**2 * se_w**2 + 2 * x * cov
    error = sqrt(variance)
    upper = z + 1.96 * error
    answer = sigmoid(upper)
  statement: |
    Regresja logistyczna ma wyraz wolny $b = <<b>>$ i współczynnik $w = <<w>>$. Ich błędy
    standardowe to <<se_b>> i <<se_w>>, a kowariancja wynosi <<cov>>. Oblicz górny koniec przedziału
    dla prognozy osoby o cesze $x = <<x>>$. Przyjmij margines 1,96 błędu standardowego.
  steps:
    - points: 1
      text: |
        Kwadrat błędu standardowego logitu to
        $<<se_b>>^2 + <<x>>^2 \cdot <<se_w>>^2 - 2 \cdot <<x>> \cdot <<-cov>> = <<variance>>$, więc
        błąd wynosi <<error>>.
    - points: 1
      text: |
        Logit jest równy <<z>>, a po dodaniu marginesu <<upper>>.
    - points: 1
      text: |
        Sigmoida zamienia tę liczbę na <<answer>>.
  mistakes:
    - value: sigmoid(z + 1.96 * sqrt(se_b**2 + x**2 * se_w**2))
      why: |
        Pominięto kowariancję współczynników.
    - value: sigmoid(z + 1.96 * variance)
      why: |
        Margines oblicza się z błędu standardowego, a nie z jego kwadratu.

- name: portfel
  title: Rozrzut liczby szkód
  section: Kiedy niepewność zmienia decyzję
  digits: 1
  draw: |
    n, m, s = pick(200, 900, 50), pick(0.08, 0.3, 0.01), pick(0.02, 0.05, 0.01)
    own = n * m * (1 - m)
    shared = n * (n - 1) * s**2
    answer = sqrt(own + shared)
  statement: |
    Ubezpieczyciel ma podobne polisy, których liczba wynosi <<n>>. Ich wspólne prawdopodobieństwo
    szkody nie jest dokładnie znane: ma średnią <<m>> i odchylenie standardowe <<s>>. Przy danym
    prawdopodobieństwie szkody są niezależne. Oblicz odchylenie standardowe liczby polis ze szkodą.
  steps:
    - points: 1
      text: |
        Pierwszy składnik wariancji to $n \, m (1 - m) = <<own>>$.
    - points: 1
      text: |
        Wspólny błąd oszacowania dodaje $n (n - 1) \, s^2 = <<shared>>$.
    - points: 1
      text: |
        Pierwiastek z sumy wynosi <<answer>>.
  mistakes:
    - value: sqrt(own)
      why: |
        Tak byłoby przy prawdopodobieństwie znanym dokładnie.
    - value: sqrt(own) + sqrt(shared)
      why: |
        Dodaje się wariancje, a nie odchylenia standardowe.

- name: informacja
  title: Wartość informacji
  section: Kiedy niepewność zmienia decyzję
  draw: |
    low, high = pick(0.02, 0.1, 0.01), pick(0.3, 0.6, 0.05)
    share, c_fn = pick(0.2, 0.6, 0.1), pick(3, 8)
    mean = (1 - share) * low + share * high
    require(c_fn * low < 1 - low and c_fn * high > 1 - high)
    now = min(c_fn * mean, 1 - mean)
    informed = (1 - share) * c_fn * low + share * (1 - high)
    answer = now - informed
  statement: |
    Prawdopodobieństwo niespłacenia kredytu wynosi <<low>> albo <<high>>, przy czym drugiej
    możliwości przypisujemy prawdopodobieństwo <<share>>. Zły kredyt kosztuje <<c_fn>>, odmowa
    dobremu klientowi 1, a poprawne decyzje nic. O ile spadnie oczekiwany koszt najlepszej decyzji,
    jeśli przed jej podjęciem dowiemy się, która możliwość zachodzi?
  steps:
    - points: 1
      text: |
        Bez informacji liczy się średnia, równa <<mean>>. Kredyt kosztuje średnio <<c_fn * mean>>, a
        odmowa <<1 - mean>>, więc lepsza decyzja kosztuje <<now>>.
    - points: 1
      text: |
        Z informacją w pierwszym przypadku udzielamy kredytu, a w drugim odmawiamy. Kosztuje to
        $<<1 - share>> \cdot <<c_fn * low>> + <<share>> \cdot <<1 - high>> = <<informed>>$.
    - points: 1
      text: |
        Wartość informacji jest różnicą tych kosztów i wynosi <<answer>>.
  mistakes:
    - value: informed
      why: |
        To koszt, który zostaje po poznaniu odpowiedzi, a nie jego spadek.
    - value: now
      why: |
        Poznajemy tylko prawdopodobieństwo, więc koszt nie spada do zera.

- name: wykres
  title: Niestabilność decyzji
  section: Niestabilność prognoz i decyzji
  draw: |
    threshold = pick(0.2, 0.4, 0.1)
    offsets = np.array([-0.175, -0.125, -0.075, -0.025, 0.025, 0.075, 0.125, 0.175, 0.225, 0.275])
    n = pick(6, 9)
    forecasts = np.sort(rng.sample(list(threshold + offsets), n)).round(3)
    refusing = int(np.sum(forecasts > threshold))
    require(2 <= refusing <= n - 2)
    pairs, differing = n * (n - 1) // 2, refusing * (n - refusing)
    answer = differing / pairs
    forecasts = np.array(rng.sample(list(forecasts), n))
  plot: |
    ax.plot(np.arange(1, n + 1), forecasts, "o", color=COLORS["logistic"])
    ax.set(xlabel="numer modelu", ylabel="prognoza dla firmy", ylim=(0, 0.7))
    ax.set_xticks(np.arange(1, n + 1))
  alt: |
    Prognozy kolejnych modeli dla tej samej firmy: <<forecasts>>.
  statement: |
    Ten sam model nauczono kilka razy, za każdym razem na innej próbie. Wykres pokazuje otrzymane
    prognozy upadłości jednej firmy. Firma z prognozą powyżej <<threshold>> nie dostaje kredytu.
    Losujemy dwa różne modele z wykresu. Jakie jest prawdopodobieństwo, że podejmą wobec tej firmy
    różne decyzje?
  steps:
    - points: 1
      text: |
        Liczba modeli, które odmawiają, wynosi <<refusing>>, a pozostałych <<n - refusing>>.
    - points: 1
      text: |
        Liczba par o różnych decyzjach to $<<refusing>> \cdot <<n - refusing>> = <<differing>>$, a
        wszystkich par $<<n>> \cdot <<n - 1>> / 2 = <<pairs>>$.
    - points: 1
      text: |
        Szukane prawdopodobieństwo wynosi <<answer>>.
  mistakes:
    - value: refusing / n
      why: |
        To odsetek odmów, a nie odsetek par modeli, które się nie zgadzają.
    - value: 2 * differing / n**2
      why: |
        Tak byłoby, gdyby ten sam model można było wylosować dwa razy.

- name: raport
  title: Raport o przedziale dla prognozy
  section: Pułapki
  points: 2
  draw: |
    z, error = pick(-2.4, -1.2, 0.1), pick(0.3, 0.5, 0.05)
    n, threshold = pick(300, 900, 100), pick(0.15, 0.3, 0.05)
    forecast, upper = round(sigmoid(z), 2), round(sigmoid(z + 2 * error), 2)
    require(forecast + 0.03 < threshold < upper - 0.02)
  statement: |
    Raport opisuje regresję logistyczną, która przewiduje powikłania po operacji. Liczba pacjentów
    treningowych wynosi <<n>>. Logit prognozy dla pewnej pacjentki to <<z>>, a jego błąd standardowy
    <<error>>. Przedziały mają margines dwóch błędów standardowych. Z kosztów pomyłek wynika próg
    <<threshold>>.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Przypomnij sobie, w jakiej skali liczy się margines i którą niepewność mierzy przedział.
  conclusions:
    - sound: |
        Górny koniec przedziału dla prognozy tej pacjentki wynosi około <<upper>>.
      faulty: |
        Górny koniec przedziału dla prognozy tej pacjentki wynosi około
        <<round(forecast + error, 2)>>.
      why: |
        Margines dodajemy do logitu, a dopiero potem stosujemy sigmoidę.
    - sound: |
        Jeśli trzeba zdecydować dziś, mniejszy oczekiwany koszt ma brak alarmu, choć przedział sięga
        powyżej progu.
      faulty: |
        Jeśli trzeba zdecydować dziś, mniejszy oczekiwany koszt ma alarm, ponieważ przedział sięga
        powyżej progu.
      why: |
        Oczekiwany koszt zależy od średniej, która jest bliska prognozie <<forecast>>, a nie od
        końca przedziału.
    - sound: |
        Dodatkowe dane o podobnych osobach mogą zmienić decyzję, więc mają dla niej wartość.
      faulty: |
        Dodatkowe dane o podobnych osobach tylko zwężą przedział, więc nie mają wartości dla decyzji.
      why: |
        Przedział obejmuje próg, więc dokładniejsze oszacowanie może wypaść po drugiej jego stronie.
    - sound: |
        Jeśli model ma złą postać, większa próba zwęzi przedział, ale nie musi on objąć prawdy.
      faulty: |
        Jeśli model ma złą postać, przedział będzie odpowiednio szerszy i nadal obejmie prawdę.
      why: |
        Przedział mierzy zmienność z próby na próbę, a zły model myli się we wszystkich podobnie.
    - sound: |
        Po dodaniu do modelu nowej cechy prognoza tej pacjentki może wypaść daleko poza przedziałem.
      faulty: |
        Po dodaniu do modelu nowej cechy prognoza tej pacjentki na 95% pozostanie w przedziale.
      why: |
        Przedział dotyczy odsetka wśród osób o tych samych dotychczas zapisanych cechach.

- name: dowod
  title: Własności niepewności oszacowania
  section: Kiedy niepewność zmienia decyzję
  statement: |
    Przedział dla prognozy ma końce $\sigma(z \pm d)$, gdzie $z$ jest logitem, a $d > 0$ marginesem.
    Poprawne decyzje nic nie kosztują, a koszty obu pomyłek są dodatnie. Rozstrzygnij, czy poniższe
    zdanie jest prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj kontrprzykład albo inaczej je
    obal. Punkty są za uzasadnienie.
  cases:
    - name: iloraz-szans
      practice: true
      statement: |
        > Iloraz szans odpowiadających górnemu i dolnemu końcowi przedziału nie zależy od $z$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Prawdopodobieństwu $\sigma(u)$ odpowiada szansa $e^u$.
        - points: 1,5
          text: |
            Iloraz wynosi więc $e^{z + d} / e^{z - d} = e^{2d}$.
    - name: srodek
      practice: true
      statement: |
        > Prognoza $\sigma(z)$ leży zawsze w środku swojego przedziału.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Dla $z = -2$ i $d = 2$ końce przedziału to 0,018 i 0,5.
        - points: 1,5
          text: |
            Jego środek to 0,259, a prognoza wynosi 0,119.
    - name: jedna-strona
      statement: |
        > Jeśli wszystkie możliwe wartości nieznanego prawdopodobieństwa leżą powyżej progu
        > wynikającego z kosztów, to poznanie właściwej nie zmniejszy oczekiwanego kosztu.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Średnia tych wartości także leży powyżej progu, więc bez informacji podnosimy alarm.
        - points: 1,5
          text: |
            Po poznaniu którejkolwiek z nich również go podnosimy. Decyzja jest zawsze ta sama, a
            zatem jej oczekiwany koszt też.
    - name: dwa-zdarzenia
      statement: |
        > Dwa zdarzenia mają wspólne nieznane prawdopodobieństwo $Q$ o średniej $m$ i są niezależne
        > przy danym $Q$. Wtedy oba zachodzą z prawdopodobieństwem co najmniej $m^2$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Przy danym $Q$ oba zachodzą z prawdopodobieństwem $Q^2$, więc szukana liczba to
            $\mathbb{E}[Q^2]$.
        - points: 1,5
          text: |
            Jest ona równa $m^2$ powiększonemu o wariancję $Q$, która nie jest ujemna.
    - name: wiekszy-margines
      statement: |
        > Z dwóch osób szerszy przedział dla prognozy ma zawsze ta, która ma większy margines $d$.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Dla $z = 0$ i $d = 1$ przedział sięga od 0,269 do 0,731, więc ma szerokość 0,462.
        - points: 1,5
          text: |
            Dla $z = -5$ i $d = 2$ sięga od 0,001 do 0,047, więc ma szerokość tylko 0,047.
    - name: wiekszy-rozrzut
      statement: |
        > Przy tej samej średniej większy rozrzut nieznanego prawdopodobieństwa zwiększa oczekiwany
        > koszt udzielenia jednego kredytu.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech zły kredyt kosztuje 4. Przy prawdopodobieństwie równym na pewno 0,3 oczekiwany
            koszt wynosi 1,2.
        - points: 1,5
          text: |
            Przy jednakowo prawdopodobnych wartościach 0,1 i 0,5 jest on średnią z 0,4 i 2, czyli
            także wynosi 1,2.
