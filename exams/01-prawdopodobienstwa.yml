- name: bayes
  title: Prawdziwe prawdopodobieństwo ze wzoru Bayesa
  section: Skąd znamy prawdę w przychodni
  starred: true
  draw: |
    prevalence = pick(0.05, 0.35, 0.05)
    sick, healthy = pick(0.5, 0.9, 0.05), pick(0.05, 0.3, 0.05)
    a, b = prevalence * sick, (1 - prevalence) * healthy
    answer = a / (a + b)
  statement: |
    W pewnej przychodni odsetek chorych wynosi <<prevalence>>. Podwyższony wynik badania zdarza się
    u chorych z prawdopodobieństwem <<sick>>, a u zdrowych z prawdopodobieństwem <<healthy>>. Oblicz
    prawdziwe prawdopodobieństwo choroby $\eta$ u osoby z podwyższonym wynikiem.
  steps:
    - points: 1
      text: |
        Chorzy z podwyższonym wynikiem stanowią $<<prevalence>> \cdot <<sick>> = <<a>>$ populacji.
    - points: 1
      text: |
        Zdrowi z takim wynikiem stanowią $<<1 - prevalence>> \cdot <<healthy>> = <<b>>$ populacji.
    - points: 1
      text: |
        Ze wzoru Bayesa $\eta = <<a>> / (<<a>> + <<b>>) = <<answer>>$.
  mistakes:
    - value: sick / (sick + healthy)
      why: |
        Pominięto częstość choroby, jakby chorych i zdrowych było tyle samo.
    - value: sick
      why: |
        To prawdopodobieństwo wyniku u chorych, a nie choroby przy tym wyniku.

- name: sigmoida
  title: Prognoza regresji logistycznej
  section: Skąd model bierze prognozy
  draw: |
    w1, w2, b = pick(0.2, 0.9, 0.1), pick(-0.9, -0.2, 0.1), pick(-2, -0.5, 0.5)
    x1, x2 = pick(2, 6), pick(1, 4)
    z = w1 * x1 + w2 * x2 + b
    require(0.15 < abs(z) < 2.5)
    answer = 1 - sigmoid(z)
  statement: |
    Regresja logistyczna ma współczynniki $w_1 = <<w1>>$ i $w_2 = <<w2>>$ oraz wyraz wolny $b = <<b>>$. Jakie
    prawdopodobieństwo klasy **negatywnej** poda dla obserwacji o cechach $x_1 = <<x1>>$ i
    $x_2 = <<x2>>$?
  steps:
    - points: 1
      text: |
        Wynik modelu to $z = <<w1>> \cdot <<x1>> + <<w2>> \cdot <<x2>> + <<b>> = <<z>>$.
    - points: 1
      text: |
        Prognoza klasy pozytywnej wynosi $\sigma(z) = 1 / (1 + e^{-z}) = <<sigmoid(z)>>$.
    - points: 1
      text: |
        Klasie negatywnej zostaje $1 - <<sigmoid(z)>> = <<answer>>$.
  mistakes:
    - value: sigmoid(z)
      why: |
        To prognoza klasy pozytywnej.

- name: softmax
  title: Softmax dla trzech klas
  section: "Wiele klas: softmax"
  starred: true
  draw: |
    z = picks(3, -1.5, 2.5, 0.1)
    require(0 not in z)
    e = exp(z)
    answer = e[1] / e.sum()
    require(answer > 0.1)
  statement: |
    Model rozpoznaje trzy gatunki: A, B i C. Dla pewnego kwiatu ich wyniki przed funkcją softmax
    wynoszą kolejno: <<z>>. Oblicz prognozę gatunku B.
  steps:
    - points: 1
      text: |
        Wartości $e^{z_k}$ to kolejno: <<e>>.
    - points: 1
      text: |
        Ich suma wynosi <<e.sum()>>.
    - points: 1
      text: |
        Prognoza gatunku B to $<<e[1]>> / <<e.sum()>> = <<answer>>$.
  mistakes:
    - value: sigmoid(z[1])
      why: |
        Sigmoida jednego wyniku pomija pozostałe klasy, więc prognozy nie sumowałyby się do 1.

- name: blad-bayesowski
  title: Błąd bayesowski
  section: Najmniejsza możliwa liczba pomyłek
  starred: true
  draw: |
    share = picks(2, 0.1, 0.45, 0.05)
    share = np.append(share, round(1 - share.sum(), 2))
    eta = np.array([pick(0.05, 0.2, 0.05), pick(0.25, 0.45, 0.05), pick(0.6, 0.9, 0.05)])
    wrong = np.minimum(eta, 1 - eta)
    answer = share @ wrong
  statement: |
    Jedyna cecha $X$ ma trzy wartości. Tabela podaje jej rozkład oraz
    $\eta(x) = \Pr(Y = 1 \mid X = x)$. Oblicz, z jakim prawdopodobieństwem myli się najlepsza
    możliwa reguła decyzyjna oparta na tej cesze.

    | $x$ | niska | średnia | wysoka |
    |---|---|---|---|
    | $\Pr(X = x)$ | <<share>> |
    | $\eta(x)$ | <<eta>> |
  steps:
    - points: 1
      text: |
        Klasyfikator bayesowski wskazuje klasę pozytywną, gdy $\eta(x) > 0{,}5$, czyli tylko przy
        wysokiej wartości cechy.
    - points: 1
      text: |
        Myli się z prawdopodobieństwem $\min(\eta, 1 - \eta)$, czyli kolejno: <<wrong>>.
    - points: 1
      text: |
        Ważymy te liczby przez $\Pr(X = x)$ i dodajemy składniki: <<share * wrong>>. Suma wynosi
        <<answer>>.
  mistakes:
    - value: wrong.mean()
      why: |
        Zwykła średnia pomija to, że wartości cechy nie są jednakowo częste.
    - value: share @ eta
      why: |
        To częstość klasy pozytywnej, czyli błąd reguły „zawsze nie”.

- name: wykres
  title: Prognoza spoza wykresu
  section: Skąd model bierze prognozy
  draw: |
    x0, step = pick(1, 4), pick(1, 3)
    p0, p1 = pick(0.1, 0.5, 0.1), pick(0.3, 0.8, 0.1)
    x1, x2 = x0 + step, x0 + 2 * step
    odds0, odds1 = p0 / (1 - p0), p1 / (1 - p1)
    ratio = odds1 / odds0
    odds2 = odds1 * ratio
    answer = odds2 / (1 + odds2)
    require(p1 > p0)
  plot: |
    x = np.linspace(0, x1 + 0.3, 40)
    ax.plot(x, sigmoid(logit(p0) + ln(ratio) * (x - x0) / step), color=COLORS["logistic"])
    ax.plot([x0, x1], [p0, p1], "o", color="black")
    ax.set(xlabel="poziom markera", ylabel="prognoza choroby", xlim=(0, x1 + 0.3), ylim=(0, 1))
    ax.set(xticks=range(x1 + 1), yticks=np.linspace(0, 1, 11))
  alt: |
    Rosnąca krzywa prognozy choroby względem poziomu markera. Zaznaczono na niej punkty (<<x0>>;
    <<p0>>) i (<<x1>>; <<p1>>).
  statement: |
    Wykres pokazuje prognozy regresji logistycznej, której jedyną cechą jest poziom markera. Oba
    zaznaczone punkty leżą na przecięciach linii siatki. Jaką prognozę poda ten model przy poziomie
    markera równym <<x2>>?
  steps:
    - points: 1
      text: |
        Prognozom <<p0>> i <<p1>>, odczytanym przy poziomach <<x0>> i <<x1>>, odpowiadają szanse
        <<odds0>> i <<odds1>>.
    - points: 1
      text: |
        Każdy wzrost markera o <<step>> mnoży szansę przez tę samą liczbę, czyli przez <<ratio>>.
        Przy poziomie <<x2>> szansa wynosi zatem <<odds2>>.
    - points: 1
      text: |
        Prognoza to $<<odds2>> / (1 + <<odds2>>) = <<answer>>$.
  mistakes:
    - value: 2 * p1 - p0
      why: |
        O stałą wartość rośnie logit, a nie prognoza.
    - value: p1 * p1 / p0
      why: |
        Przez stałą liczbę mnoży się szansa, a nie prognoza.
    - value: odds2
      why: |
        To szansa. Trzeba ją jeszcze zamienić na prawdopodobieństwo.

- name: raport
  title: Raport o prognozach i progu
  section: Co znaczy prognoza
  points: 2
  draw: |
    k, p = pick(2, 3), pick(0.12, 0.3, 0.02)
    first, t = pick(0.6, 0.95, 0.05), pick(0.1, 0.4, 0.05)
    raised = k * p / (1 - p + k * p)
  statement: |
    Raport opisuje regresję logistyczną ze scikit-learn, nauczoną na etykietach „chory” i „zdrowy”.
    Każda dodatkowa jednostka markera mnoży w niej szansę choroby przez <<k>>. Pan Adam ma prognozę
    choroby <<p>>. Dla pani Beaty metoda `predict_proba` zwróciła kolejno <<first>> i <<1 - first>>.
    Przychodnia obniża próg nakładany na prognozę choroby z 0,5 do <<t>>.

    Dokładnie jeden z wniosków tego raportu jest błędny. Który?
  hint: |
    Przypomnij sobie, czym szansa różni się od prawdopodobieństwa i w jakiej kolejności biblioteka
    ustawia klasy.
  conclusions:
    - sound: |
        Prawdopodobieństwo, że pani Beata choruje, wynosi według modelu <<first>>.
      faulty: |
        Prawdopodobieństwo, że pani Beata choruje, wynosi według modelu <<1 - first>>.
      why: |
        Biblioteka ustawia klasy alfabetycznie, dlatego „chory” to pierwsza kolumna, a nie druga.
    - sound: |
        Osoba z markerem o jednostkę wyższym niż u pana Adama ma prognozę około
        <<round(raised, 2)>>.
      faulty: |
        Osoba z markerem o jednostkę wyższym niż u pana Adama ma prognozę około <<k * p>>.
      why: |
        Przez <<k>> mnożymy szansę, a nie prognozę. Szansa rośnie z <<p / (1 - p)>> do
        <<k * p / (1 - p)>>, co daje prognozę <<raised>>.
    - sound: |
        Jeśli pan Adam okaże się chory, jego prognoza i tak mogła być równa prawdziwemu
        prawdopodobieństwu.
      faulty: |
        Jeśli pan Adam okaże się chory, jego prognoza nie mogła być równa prawdziwemu
        prawdopodobieństwu.
      why: |
        Prawdziwe prawdopodobieństwo to odsetek chorych wśród osób o tych samych cechach. Także przy
        odsetku <<p>> niektóre z nich chorują.
    - sound: |
        Po obniżeniu progu może przybyć fałszywych alarmów, ale nie przeoczeń.
      faulty: |
        Po obniżeniu progu może przybyć przeoczeń, ale nie fałszywych alarmów.
      why: |
        Niższy próg zamienia część decyzji negatywnych na pozytywne, a nigdy odwrotnie. Przeoczenie
        jest decyzją negatywną.

- name: dowod
  title: Własności regresji logistycznej
  section: Skąd model bierze prognozy
  statement: |
    Regresja logistyczna z jedną cechą podaje prognozę $p = \sigma(wx + b)$, a decyzja jest
    pozytywna, gdy $p$ przekracza próg. Rozstrzygnij, czy poniższe zdanie jest prawdziwe. Jeśli tak,
    udowodnij je, a jeśli nie, podaj kontrprzykład albo inaczej je obal. Punkty są za uzasadnienie.
  cases:
    - name: znaki
      practice: true
      statement: |
        > Zmiana znaków obu liczb $w$ i $b$ zamienia każdą prognozę $p$ na $1 - p$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Wynik $z = wx + b$ zmienia się na $-z$, więc nowa prognoza to
            $\sigma(-z) = 1/(1 + e^z)$.
        - points: 1,5
          text: |
            Z drugiej strony $1 - \sigma(z) = e^{-z}/(1 + e^{-z})$. Po pomnożeniu licznika i
            mianownika przez $e^z$ dostajemy to samo.
    - name: podwojona-szansa
      practice: true
      statement: |
        > Jeśli jedna osoba ma dwa razy większą szansę choroby niż druga, to ma też dwa razy większe
        > prawdopodobieństwo choroby.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Wystarczy kontrprzykład. Weźmy szanse 1 i 2.
        - points: 1,5
          text: |
            Szansie $s$ odpowiada prawdopodobieństwo $s/(1 + s)$, czyli tutaj $1/2$ i $2/3$. Ich
            iloraz wynosi $4/3$, a nie 2.
    - name: granica
      statement: |
        > Jeśli $w > 0$, to dla każdego progu $t$, gdzie $0 < t < 1$, istnieje taka liczba $c$, że
        > decyzja jest pozytywna dokładnie wtedy, gdy $x > c$.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Logit jest funkcją rosnącą i odwraca sigmoidę, więc $p > t$ dokładnie wtedy, gdy
            $wx + b > \ln(t/(1 - t))$.
        - points: 1,5
          text: |
            Dzielenie przez dodatnie $w$ zachowuje kierunek nierówności, zatem
            $c = (\ln(t/(1 - t)) - b)/w$.
    - name: skala-polowa
      statement: |
        > Pomnożenie $w$ i $b$ przez tę samą liczbę dodatnią nie zmienia żadnej decyzji przy progu
        > 0,5.
      verdict: prawda
      rubric:
        - points: 1,5
          text: |
            Sigmoida rośnie i $\sigma(0) = 0{,}5$, więc decyzja jest pozytywna dokładnie wtedy, gdy
            $wx + b > 0$.
        - points: 1,5
          text: |
            Po zmianie cały wynik jest pomnożony przez liczbę dodatnią, a to nie zmienia jego znaku.
    - name: skala-dowolny
      statement: |
        > Podwojenie $w$ i $b$ nie zmienia żadnej decyzji, niezależnie od tego, jaki próg przyjęto.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Wynik się podwaja. Dla $w = 1$, $b = 0$ i $x = 1$ prognoza rośnie z
            $\sigma(1) \approx 0{,}731$ do $\sigma(2) \approx 0{,}881$.
        - points: 1,5
          text: |
            Przy progu leżącym między tymi liczbami, na przykład 0,8, decyzja zmienia się z
            negatywnej na pozytywną.
    - name: srodek
      statement: |
        > Prognoza dla wartości cechy leżącej pośrodku między $x_1$ i $x_2$ jest średnią prognoz dla
        > $x_1$ i $x_2$.
      verdict: fałsz
      rubric:
        - points: 1,5
          text: |
            Weźmy $w = 1$, $b = 0$, $x_1 = 0$ i $x_2 = 4$. Prognozy 0,5 i 0,982 mają średnią 0,741.
        - points: 1,5
          text: |
            Pośrodku prognoza wynosi $\sigma(2) \approx 0{,}881$. Średnią jest tam logit, a nie
            prognoza.
