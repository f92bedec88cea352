- name: korekta
  title: Korekta częstości
  section: Powrót do prawdopodobieństw
  draw: |
    seen, real, p = pick(0.25, 0.45, 0.05), pick(0.02, 0.1, 0.01), pick(0.55, 0.9, 0.05)
    shift = logit(real) - logit(seen)
    answer = sigmoid(logit(p) + shift)
  statement: |
    Model nauczono na próbie, z której losowo usunięto część obserwacji negatywnych, tak że częstość
    klasy pozytywnej wyniosła <<seen>>. W populacji wynosi ona <<real>>. Popraw prognozę <<p>> tak,
    żeby dotyczyła populacji.
  steps:
    - points: 1
      text: |
        Poprawka logitu to
        $\operatorname{logit} <<real>> - \operatorname{logit} <<seen>> = <<shift>>$.
    - points: 1
      text: |
        Poprawiony logit wynosi $<<logit(p)>> + <<shift>> = <<logit(p) + shift>>$.
    - points: 1
      text: |
        Prognoza to jego sigmoida: <<answer>>.
  mistakes:
    - value: p * real / seen
      why: |
        Stały mnożnik dotyczy szansy, a nie prawdopodobieństwa.

- name: wagi-klas
  title: Próg dla modelu z wagami
  section: Wyrównanie to przesunięty próg
  draw: |
    r, c_fp, c_fn = pick(4, 20), pick(10, 40, 10), pick(90, 300, 30)
    odds = r * (c_fp / c_fn)
    answer = odds / (1 + odds)
  statement: |
    Model uczono z wagą <<r>> dla klasy pozytywnej i 1 dla negatywnej. Załóż, że dokładnie
    minimalizuje oczekiwaną ważoną stratę logarytmiczną. Fałszywy alarm kosztuje <<c_fp>> zł,
    przeoczenie <<c_fn>> zł, a poprawne decyzje nic. Jaki próg nałożony na niepoprawione prognozy
    tego modelu daje najtańsze decyzje?
  steps:
    - points: 1
      text: |
        Alarm opłaca się, gdy prawdziwa szansa przekracza $<<c_fp>> / <<c_fn>> = <<c_fp / c_fn>>$.
    - points: 1
      text: |
        Waga mnoży szansę, więc w skali modelu granicą jest
        $<<r>> \cdot <<c_fp / c_fn>> = <<odds>>$.
    - points: 1
      text: |
        Próg wynosi $<<odds>> / <<1 + odds>> = <<answer>>$.
  mistakes:
    - value: c_fp / (c_fp + c_fn)
      why: |
        To próg dla prognoz skalibrowanych, a model z wagami daje prognozy zawyżone.

- name: lift
  title: Lift przy remisach
  section: Gdy liczba alarmów jest ograniczona
  digits: 2
  draw: |
    n = np.array([pick(40, 80, 10), pick(150, 250, 50), pick(600, 900, 100)])
    k = np.array([pick(12, 30), pick(10, 25), pick(4, 15)])
    budget = pick(100, 160, 10)
    found = k[0] + (budget - n[0]) * k[1] / n[1]
    answer = found / budget / (k.sum() / n.sum())
  statement: |
    Można skontrolować <<budget>> transakcji o najwyższych wynikach, a remisy rozstrzyga losowanie.
    Oblicz oczekiwany lift.

    | wynik | wysoki | średni | niski |
    |---|---|---|---|
    | transakcje | <<n>> |
    | w tym oszustwa | <<k>> |
  steps:
    - points: 1
      text: |
        Kontrola obejmie całą pierwszą grupę i <<budget - n[0]>> transakcji z drugiej, więc oczekiwana
        liczba wykrytych oszustw to $<<k[0]>> + <<budget - n[0]>> \cdot <<k[1]>> / <<n[1]>> = <<found>>$.
    - points: 1
      text: |
        Precyzja wynosi <<found / budget>>, a częstość klasy
        $<<k.sum()>> / <<n.sum()>> = <<k.sum() / n.sum()>>$.
    - points: 1
      text: |
        Lift to ich iloraz: <<answer>>.
  mistakes:
    - value: found / k.sum()
      why: |
        To czułość. Lift wymaga jeszcze podzielenia przez odsetek skontrolowanych.

- name: lisc
  title: Liść drzewa po wyrównaniu klas
  section: Wyrównanie to przesunięty próg
  draw: |
    positives, negatives = pick(40, 120, 10), pick(900, 2400, 100)
    k, m = pick(5, 25), pick(40, 200, 10)
    r = negatives / positives
    answer = r * k / (r * k + m)
  statement: |
    Zbiór treningowy ma <<positives>> obserwacji pozytywnych i <<negatives>> negatywnych. Wagi klas
    dobrano tak, żeby obie klasy miały tę samą łączną wagę. W jednym liściu drzewa liczba obserwacji
    pozytywnych wynosi <<k>>, a negatywnych <<m>>. Jaka prognoza minimalizuje ważoną stratę
    logarytmiczną w tym liściu?
  steps:
    - points: 1
      text: |
        Jeśli obserwacja negatywna ma wagę 1, to pozytywna $<<negatives>> / <<positives>> = <<r>>$.
    - points: 1
      text: |
        Łączna waga obserwacji pozytywnych w liściu to <<r * k>>, a negatywnych <<m>>.
    - points: 1
      text: |
        Najlepsza jest ważona częstość: $<<r * k>> / <<r * k + m>> = <<answer>>$.
  mistakes:
    - value: k / (k + m)
      why: |
        To prognoza drzewa bez wag.

- name: wykres
  title: Dodatkowe kontrole na krzywej zysku
  section: Gdy liczba alarmów jest ograniczona
  draw: |
    recall = np.array([pick(0.3, 0.5, 0.1), pick(0.5, 0.8, 0.1), pick(0.8, 0.9, 0.1)])
    n, frauds = pick(2000, 5000, 1000), pick(60, 200, 20)
    before, after = n // 10, 3 * n // 10
    extra = (recall[1] - recall[0]) * frauds
    answer = extra / (after - before)
    slopes = np.diff([0, *recall, 1]) / [0.1, 0.2, 0.3, 0.4]
    require((np.diff(slopes) < 0).all())
  plot: |
    ax.plot([0, 0.1, 0.3, 0.6, 1], [0, *recall, 1], "o-", color=COLORS["logistic"])
    ax.plot([0, 1], [0, 1], ":", color=COLORS["baseline"])
    ax.set(xlabel="sprawdzona część transakcji", ylabel="czułość")
    ax.set(xticks=np.linspace(0, 1, 11), yticks=np.linspace(0, 1, 11))
  alt: |
    Krzywa zysku od punktu (0; 0) do (1; 1). Przy sprawdzonej części 0,1; 0,3 i 0,6 czułość wynosi
    kolejno: <<recall>>.
  statement: |
    Wśród <<n>> transakcji jest <<frauds>> oszustw. Wykres pokazuje krzywą zysku modelu. Zespół
    sprawdza <<before>> transakcji o najwyższych wynikach, a chce sprawdzać <<after>>. Jaki odsetek
    **dodatkowych** kontroli wykryje oszustwo?
  steps:
    - points: 1
      text: |
        Budżety stanowią 0,1 i 0,3 wszystkich transakcji, więc czułość rośnie z <<recall[0]>> do
        <<recall[1]>>.
    - points: 1
      text: |
        Liczba dodatkowo wykrytych oszustw to
        $(<<recall[1]>> - <<recall[0]>>) \cdot <<frauds>> = <<extra>>$.
    - points: 1
      text: |
        Dzielimy ją przez liczbę dodatkowych kontroli:
        $<<extra>> / <<after - before>> = <<answer>>$.
  mistakes:
    - value: recall[1] * frauds / after
      why: |
        To precyzja wszystkich kontroli, razem z dotychczasowymi, które są skuteczniejsze.
    - value: recall[1] - recall[0]
      why: |
        To przyrost czułości, czyli część wszystkich oszustw, a nie część kontroli.

- name: raport
  title: Raport o wyrównaniu klas
  section: Wyrównanie to przesunięty próg
  points: 2
  draw: |
    r = rng.choice([9, 19, 24, 39, 49])
    p, recall = pick(0.6, 0.9, 0.02), pick(0.6, 0.75, 0.01)
    corrected = p / (p + r * (1 - p))
    require(corrected - p / r > 0.01)
  statement: |
    Raport dotyczy pożyczek, wśród których dobrych jest <<r>> razy więcej niż złych. Zwykła regresja
    logistyczna jest skalibrowana, ale przy progu 0,5 nie daje alarmów. Po użyciu wag, które
    wyrównują klasy, czułość przy tym progu wzrosła do <<recall>>. Przyjmij, że wagi pomnożyły każdą
    szansę dokładnie przez <<r>>. Najbardziej podejrzanym pożyczkom model z wagami daje prognozę
    <<p>>.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Zapisz, jak prognoza modelu z wagami zależy od prognozy zwykłego modelu, i sprawdź, czy zmienia
    się kolejność pożyczek.
  conclusions:
    - sound: |
        Model z wagami porządkuje pożyczki tak samo jak zwykły model, mimo wyższej czułości.
      faulty: |
        Model z wagami porządkuje pożyczki lepiej niż zwykły model, co widać po wyższej czułości.
      why: |
        Mnożenie wszystkich szans przez tę samą liczbę nie zmienia rankingu. Czułość wzrosła, bo
        próg wypada w innym jego miejscu.
    - sound: |
        Wśród tych najbardziej podejrzanych pożyczek odsetek złych wynosi około
        <<round(corrected, 3)>>.
      faulty: |
        Wśród tych najbardziej podejrzanych pożyczek odsetek złych wynosi około <<round(p / r, 3)>>.
      why: |
        Przez <<r>> dzielimy szansę, a nie prognozę. Szansa <<p / (1 - p)>> maleje do
        <<p / (1 - p) / r>>, co daje prawdopodobieństwo <<corrected>>.
    - sound: |
        Te same decyzje co model z wagami przy progu 0,5 da zwykły model przy progu <<1 / (r + 1)>>.
      faulty: |
        Te same decyzje co model z wagami przy progu 0,5 da zwykły model przy progu
        <<round(0.5 / r, 4)>>.
      why: |
        Prognozie 0,5, czyli szansie 1, odpowiada w zwykłym modelu szansa $1/<<r>>$, a więc prognoza
        $1/<<r + 1>>$.
    - sound: |
        Precyzję modelu z wagami należy mierzyć na zbiorze testowym o prawdziwych proporcjach klas,
        choć podczas uczenia wyrównano je wagami.
      faulty: |
        Precyzję modelu z wagami należy mierzyć na zbiorze testowym o wyrównanych klasach, tak samo
        jak podczas uczenia.
      why: |
        Precyzja zależy od częstości klasy. Na wyrównanym zbiorze testowym byłaby znacznie wyższa
        niż w prawdziwej pracy.

- name: dowod
  title: Wagi klas i lift
  section: Wyrównanie to przesunięty próg
  statement: |
    Częstość klasy $\pi$, prognozy i prawdziwe prawdopodobieństwa $\eta$ leżą ściśle między 0 a 1.
    Model z wagą $r$ dokładnie minimalizuje oczekiwaną ważoną stratę logarytmiczną. Rozstrzygnij,
    czy poniższe zdanie jest prawdziwe. Jeśli tak, udowodnij je, a jeśli nie, podaj kontrprzykład
    albo inaczej je obal. Punkty są za uzasadnienie.
  cases:
    - name: korekta-auc
      practice: true
      statement: |
        > Korekta częstości nie zmienia AUC.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Korekta dodaje do logitu każdej prognozy tę samą liczbę. Logit i sigmoida są ściśle
            rosnące, więc kolejność prognoz i remisy zostają zachowane.
        - points: 1,5
          text: |
            AUC zależy tylko od liczby par poprawnych i remisowych, a te się nie zmieniają.
    - name: mnozenie
      practice: true
      statement: |
        > Jeśli $r \eta < 1$, to model z wagą $r$ dla klasy pozytywnej podaje prognozę $r \eta$.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Waga mnoży szansę. Dla $\eta = 0{,}1$ i $r = 5$ szansa rośnie z $1/9$ do $5/9$.
        - points: 1,5
          text: |
            Prognoza wynosi $5/14 \approx 0{,}357$, a nie 0,5.
    - name: lift-precyzja
      statement: |
        > Przy każdym budżecie lift jest równy precyzji podzielonej przez $\pi$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Jeśli sprawdzamy $m$ spośród $N$ obserwacji, to czułość wynosi $\mathrm{TP}/(\pi N)$, a
            sprawdzona część $m/N$.
        - points: 1,5
          text: |
            Ich iloraz to $\mathrm{TP}/(\pi m)$, a $\mathrm{TP}/m$ jest precyzją.
    - name: prog-czestosc
      statement: |
        > Model z wagą $r = (1 - \pi)/\pi$ dla klasy pozytywnej podaje prognozę większą od 0,5
        > dokładnie wtedy, gdy $\eta > \pi$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Prognoza przekracza 0,5, gdy jej szansa, równa $r \eta/(1 - \eta)$, przekracza 1.
        - points: 1,5
          text: |
            Jest tak dokładnie wtedy, gdy $\eta/(1 - \eta) > \pi/(1 - \pi)$, a szansa rośnie wraz z
            prawdopodobieństwem.
    - name: test-podprobkowany
      statement: |
        > Jeśli ze zbioru testowego usuniemy połowę obserwacji negatywnych, tak że czułość i FPR się
        > nie zmienią, to precyzja też się nie zmieni.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech $\mathrm{TP} = 10$ i $\mathrm{FP} = 40$. Precyzja wynosi 0,2.
        - points: 1,5
          text: |
            Przy tym samym FPR fałszywych alarmów zostaje 20, więc precyzja rośnie do $1/3$.
    - name: lift-maleje
      statement: |
        > Na żadnym zbiorze testowym lift nie rośnie po zwiększeniu budżetu.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Niech etykiety od najwyższego wyniku to 0, 1, 0, 0. Przy jednej kontroli czułość i lift
            wynoszą zero.
        - points: 1,5
          text: |
            Przy dwóch kontrolach czułość wynosi 1, a sprawdzona część $1/2$, więc lift rośnie do 2.
