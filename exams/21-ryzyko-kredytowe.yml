- name: iv
  title: Wartość informacyjna cechy
  section: Karta punktowa
  draw: |
    bad, good = np.sort(picks(3, 10, 90, 5))[::-1], np.sort(picks(3, 100, 600, 50))
    b, g = bad / bad.sum(), good / good.sum()
    answer = (b - g) @ ln(b / g)
    require(answer < 1.2 and all(abs(b - g) > 0.01))
  statement: |
    Oblicz wartość informacyjną (IV) cechy o trzech kategoriach.

    | kategoria | A | B | C |
    |---|---|---|---|
    | złe kredyty | <<bad>> |
    | dobre kredyty | <<good>> |
  steps:
    - points: 1
      text: |
        Udziały kategorii wśród złych kredytów to: <<b>>, a wśród dobrych: <<g>>.
    - points: 1
      text: |
        WoE, czyli $\ln(b_j / g_j)$, wynosi: <<ln(b / g)>>.
    - points: 1
      text: |
        IV jest sumą iloczynów $(b_j - g_j) \cdot \mathrm{WoE}_j$: <<answer>>.
  mistakes:
    - value: b @ ln(b / g)
      why: |
        WoE mnożymy przez różnicę udziałów, a nie przez udział wśród złych.

- name: psi
  title: PSI na tle przypadku
  section: Skąd granica przypadku dla PSI
  starred: true
  digits: 1
  draw: |
    n, m = pick(500, 2000, 500), pick(200, 800, 100)
    old, new = picks(2, 0.2, 0.45, 0.05), picks(2, 0.15, 0.45, 0.05)
    old, new = np.append(old, round(1 - old.sum(), 2)), np.append(new, round(1 - new.sum(), 2))
    terms = (new - old) * ln(new / old)
    answer = terms.sum() / (1 / n + 1 / m)
    require(all(old != new) and answer < 60)
  statement: |
    Tabela podaje udziały trzech klas ratingowych w dwóch niezależnych próbach. Oblicz statystykę,
    którą porównuje się z rozkładem chi-kwadrat, żeby sprawdzić, czy PSI jest większe, niż
    wynikałoby z przypadku.

    | próba | liczba kredytów | A | B | C |
    |---|---|---|---|---|
    | stara | <<n>> | <<old>> |
    | nowa | <<m>> | <<new>> |
  steps:
    - points: 1
      text: |
        Składniki $(v_j - u_j) \ln(v_j / u_j)$ to: <<terms>>.
    - points: 1
      text: |
        Ich suma to $\mathrm{PSI} = <<terms.sum()>>$.
    - points: 1
      text: |
        Dzielimy ją przez $1/n + 1/m = <<1 / n + 1 / m>>$ i dostajemy <<answer>>, przy dwóch
        stopniach swobody.
  mistakes:
    - value: terms.sum() * (n + m)
      why: |
        Liczebności wchodzą do wzoru przez sumę odwrotności.

- name: punkty
  title: Od punktów do PD
  section: Karta punktowa
  draw: |
    odds, double = rng.choice([20, 30, 50]), rng.choice([20, 25, 40])
    constant, parts = pick(520, 560, 5), picks(3, -24, 18, 3)
    points = constant + parts.sum()
    doublings = (points - 600) / double
    good = odds * 2**doublings
    answer = 1 / (1 + good)
    require(0.05 < answer < 0.45)
  statement: |
    Na karcie punktowej 600 punktów oznacza szansę dobrego kredytu <<odds>> do 1, a wzrost wyniku o
    <<double>> podwaja tę szansę. Stała karty wynosi <<constant>>, a klient dostał za trzy cechy
    punkty: <<parts>>. Oblicz jego PD.
  steps:
    - points: 1
      text: |
        Wynik klienta to <<points>>, więc liczba podwojeń szansy wynosi
        $(<<points>> - 600) / <<double>> = <<doublings>>$.
    - points: 1
      text: |
        Szansa dobrego kredytu to $<<odds>> \cdot 2^{<<doublings>>} = <<good>>$.
    - points: 1
      text: |
        PD wynosi $1 / (1 + <<good>>) = <<answer>>$.
  mistakes:
    - value: 1 / good
      why: |
        To szansa złego kredytu, a nie jego prawdopodobieństwo.
    - value: 1 - answer
      why: |
        To prawdopodobieństwo dobrego kredytu.

- name: stabilnosc
  title: PSI jednej cechy
  section: Stabilność każdej cechy
  draw: |
    old, new = np.sort(picks(3, 100, 900, 50)), np.sort(picks(3, 40, 400, 20))[::-1]
    u, v = old / old.sum(), new / new.sum()
    logs = ln(v / u)
    answer = (v - u) @ logs
    require(0.08 < answer < 0.8 and all(abs(v - u) > 0.01))
  statement: |
    Tabela podaje liczby kredytów w trzech kategoriach kwoty. Oblicz PSI tej cechy.

    | kwota | mała | średnia | duża |
    |---|---|---|---|
    | próba do budowy | <<old>> |
    | próba późniejsza | <<new>> |
  steps:
    - points: 1
      text: |
        Udziały kategorii w próbie do budowy, $u_j$, to: <<u>>, a w późniejszej, $v_j$: <<v>>.
    - points: 1
      text: |
        Logarytmy $\ln(v_j / u_j)$ wynoszą: <<logs>>.
    - points: 1
      text: |
        PSI jest sumą iloczynów $(v_j - u_j) \ln(v_j / u_j)$: <<answer>>.
  mistakes:
    - value: v @ logs
      why: |
        Logarytm mnożymy przez różnicę udziałów, a nie przez nowy udział.

- name: wykres
  title: PD bieżące czy długookresowe
  section: PD na dziś czy na przeciętny rok
  points: 2
  draw: |
    mean, swing = pick(7, 11), pick(1, 2, 0.5)
    rates = mean + swing * np.roll([-2, -2, -1, 1, 3, 2, 0, -1], pick(0, 7))
    kind = rng.choice(["current", "long", "low", "high"])
    level = {"current": rates, "long": mean, "low": mean - 2 * swing, "high": mean + 2 * swing}[kind]
    forecast = level + np.array(rng.sample([-0.2, 0, 0, 0.2] * 2, 8))
  plot: |
    ax.plot(range(1, 9), rates, "o-", color=COLORS["positive"], label="odsetek złych")
    ax.plot(range(1, 9), forecast, "s--", color=COLORS["logistic"], mfc="none", label="średnie PD")
    ax.set(xlabel="rocznik", ylabel="procent kredytów", ylim=(0, 21), yticks=range(0, 21, 2))
    ax.legend(ncols=2, loc="upper center")
  alt: |
    Osiem kolejnych roczników. Odsetek złych kredytów, w procentach: <<rates>>. Średnie PD, w
    procentach: <<forecast>>.
  statement: |
    Wykres obejmuje osiem dużych i równie licznych roczników kredytów, które tworzą pełny cykl
    koniunktury. Który opis najlepiej pasuje do poziomu PD?
  hint: |
    Porównaj obie linie najpierw w każdym roczniku z osobna, a potem średnio w całym cyklu.
  options:
    - text: |
        Jest poprawny jako PD bieżące.
      right: kind == "current"
      why: |
        PD bieżące zgadza się z odsetkiem złych w każdym roczniku. Tutaj największa różnica, w
        punktach procentowych, wynosi <<abs(rates - forecast).max()>>.
    - text: |
        Jest poprawny jako PD długookresowe, ale nie jako bieżące.
      right: kind == "long"
      why: |
        Takie PD zgadza się ze średnią z cyklu, choć myli się w pojedynczych latach. Tutaj średni
        odsetek złych to <<mean>>%, średnie PD <<forecast.mean()>>%, a największa roczna różnica, w
        punktach procentowych, <<abs(rates - forecast).max()>>.
    - text: |
        Jest za niski nawet jako PD długookresowe.
      right: kind == "low"
      why: |
        Tak bywa, gdy karta powstała z samych dobrych lat. Tutaj średnie PD w cyklu to
        <<forecast.mean()>>%, a średni odsetek złych <<mean>>%.
    - text: |
        Jest za wysoki nawet jako PD długookresowe.
      right: kind == "high"
      why: |
        Tak bywa, gdy karta powstała z samych złych lat. Tutaj średnie PD w cyklu to
        <<forecast.mean()>>%, a średni odsetek złych <<mean>>%.

- name: raport
  title: Opinia z walidacji karty
  section: Opinia
  points: 2
  draw: |
    built, later = pick(0.78, 0.85, 0.01), pick(0.62, 0.7, 0.01)
    crossed = built - pick(0, 0.01, 0.01)
    bad, good = pick(20, 50, 5), pick(60, 120, 10)
  statement: |
    Raport opisuje kartę punktową. Jej AUC wynosi <<built>> w próbie do budowy, <<crossed>> w
    walidacji krzyżowej i <<later>> w dużej próbie kredytów późniejszych. Do tej ostatniej trafiły
    wszystkie złe kredyty i losowo co dziesiąty dobry. W jednej z klas ratingowych liczba złych
    kredytów w tej próbie to <<bad>>, a dobrych <<good>>. Bank zna wyniki tylko tych wniosków, które
    przyjął.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Sprawdź, na które liczby wpływa sposób doboru próby, i porównaj trzy oceny rankingu.
  conclusions:
    - sound: |
        Współczynnik Giniego na kredytach późniejszych wynosi <<2 * later - 1>>.
      faulty: |
        Współczynnik Giniego na kredytach późniejszych wynosi <<later - 0.5>>.
      why: |
        Współczynnik Giniego to $2 \cdot \mathrm{AUC} - 1$, czyli podwojona nadwyżka AUC nad 0,5.
    - sound: |
        Spadek AUC na kredytach późniejszych wynika głównie ze zmian, które zaszły z czasem.
      faulty: |
        Spadek AUC na kredytach późniejszych wynika głównie z przeuczenia karty.
      why: |
        Przeuczenie byłoby widać już w walidacji krzyżowej, a ta dała prawie to samo co próba do
        budowy.
    - sound: |
        Odsetek złych kredytów w całej opisanej klasie można oszacować na około
        <<round(bad / (bad + 10 * good), 3)>>.
      faulty: |
        Odsetek złych kredytów w całej opisanej klasie można oszacować na około
        <<round(bad / (bad + good), 3)>>.
      why: |
        Każdy dobry kredyt z próby trzeba liczyć za dziesięć, co daje
        $<<bad>> / (<<bad>> + <<10 * good>>)$.
    - sound: |
        Gdyby do próby trafiły wszystkie dobre kredyty, AUC byłoby prawie takie samo.
      faulty: |
        Gdyby do próby trafiły wszystkie dobre kredyty, AUC byłoby wyraźnie wyższe.
      why: |
        AUC zależy od rozkładów wyniku wśród złych i wśród dobrych kredytów, a losowe przerzedzenie
        dobrych ich nie zmienia.
    - sound: |
        Walidacja opisuje działanie karty u klientów podobnych do dotąd przyjmowanych.
      faulty: |
        Walidacja opisuje działanie karty u klientów dotąd przyjmowanych i dotąd odrzucanych.
      why: |
        Nie wiadomo, czy odrzuceni spłaciliby kredyt, więc żadna z podanych liczb ich nie dotyczy.

- name: dowod
  title: WoE, punkty i PSI
  section: Karta punktowa
  statement: |
    Niech $b_j$ i $g_j$ będą dodatnimi odsetkami wszystkich złych i wszystkich dobrych kredytów,
    które należą do kategorii $j$, a $\mathrm{WoE}_j = \ln(b_j / g_j)$. Rozstrzygnij, czy poniższe
    zdanie jest prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj kontrprzykład albo inaczej je
    obal. Punkty są za uzasadnienie.
  cases:
    - name: iv-nieujemne
      practice: true
      statement: |
        > Wartość informacyjna cechy nigdy nie jest ujemna, a zeru jest równa tylko wtedy, gdy
        > wszystkie kategorie mają WoE równe zeru.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            W składniku $(b_j - g_j) \ln(b_j / g_j)$ oba czynniki mają ten sam znak, więc jest on
            nieujemny.
        - points: 1,5
          text: |
            Suma takich składników jest zerem tylko wtedy, gdy każdy jest zerem, czyli gdy
            $b_j = g_j$ we wszystkich kategoriach.
    - name: polowa-pd
      practice: true
      statement: |
        > Jeśli 20 punktów podwaja szansę dobrego kredytu, to klient, który ma o 20 punktów więcej,
        > ma dwa razy mniejsze PD.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy klienta o PD równym 0,5, czyli o szansie dobrego kredytu 1 do 1.
        - points: 1,5
          text: |
            Po dodaniu 20 punktów szansa wynosi 2 do 1, więc PD to 1/3, a nie 0,25.
    - name: oba-znaki
      statement: |
        > Jeśli pewna kategoria cechy ma dodatnie WoE, to inna kategoria tej cechy ma WoE ujemne.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Odsetki $b_j$ sumują się do 1, tak samo jak $g_j$, więc różnice $b_j - g_j$ sumują się
            do zera.
        - points: 1,5
          text: |
            Dodatnie WoE oznacza dodatnią różnicę. Któraś inna różnica musi być zatem ujemna, a z
            nią WoE tej kategorii.
    - name: co-dziesiaty
      statement: |
        > Jeśli w każdej kategorii zostawimy wszystkie złe kredyty i dokładnie dziesiątą część
        > dobrych, to wartość informacyjna cechy się nie zmieni.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Liczba dobrych kredytów w kategorii i liczba wszystkich dobrych maleją dziesięć razy,
            więc ich iloraz $g_j$ zostaje ten sam. Odsetki $b_j$ także się nie zmieniają.
        - points: 1,5
          text: |
            WoE i wartość informacyjna zależą tylko od tych odsetków.
    - name: mniej-zlych
      statement: |
        > Kategoria, w której złych kredytów jest mniej niż dobrych, ma ujemne WoE.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech do kategorii należy 10 z 20 złych kredytów i 20 z 200 dobrych. Złych jest w niej
            mniej niż dobrych.
        - points: 1,5
          text: |
            Odsetki wynoszą jednak 0,5 i 0,1, więc WoE to $\ln 5 \approx 1{,}61$.
    - name: psi-klas
      statement: |
        > Jeśli PSI klas ratingowych wynosi zero, to PSI każdej cechy karty także wynosi zero.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech dwie kategorie pewnej cechy dają tak podobne punkty, że zamiana jednej na drugą
            nie zmienia klasy żadnego klienta. Gdy zmienią się tylko ich udziały, PSI klas wyniesie
            0.
        - points: 1,5
          text: |
            Przy zmianie tych udziałów z 0,5 i 0,5 na 0,8 i 0,2 PSI cechy wynosi około 0,416.
