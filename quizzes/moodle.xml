<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/01-prawdopodobienstwa</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 1, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Regresję logistyczną ze scikit-learn wytrenowano na etykietach „spam” i „zwykła”. Pierwsza wiadomość w zbiorze treningowym była zwykła. Dla nowej wiadomości &lt;code&gt;predict_proba&lt;/code&gt; zwraca wiersz &lt;code&gt;[0.2, 0.8]&lt;/code&gt;. Jakie jest według modelu prawdopodobieństwo, że to spam?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,2, bo kolumny odpowiadają posortowanym etykietom.&lt;/p&gt;
&lt;p&gt;Kolumny stoją w kolejności &lt;code&gt;classes_&lt;/code&gt;, a po posortowaniu „spam” wypada przed „zwykła”.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,8, bo druga kolumna zawsze dotyczy klasy, której szukamy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Bibliotece nie podajemy, której klasy szukamy. Zapis &lt;code&gt;[:, 1]&lt;/code&gt; wybiera po prostu drugą klasę z &lt;code&gt;classes_&lt;/code&gt;, tutaj „zwykła”.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,8, bo kolumny idą w kolejności z danych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Kolejność wierszy w zbiorze treningowym nie ma znaczenia, bo scikit-learn sortuje etykiety.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,2, bo kolumny odpowiadają posortowanym etykietom.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 1, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;W regresji logistycznej z dwiema klasami &lt;code&gt;decision_function&lt;/code&gt; zwraca dla pewnej obserwacji 0,3. Co zwróci dla niej &lt;code&gt;predict&lt;/code&gt;?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Klasę pozytywną, bo wynik jest większy od zera.&lt;/p&gt;
&lt;p&gt;Progowi 0,5 odpowiada na skali wyników zero. Tutaj \(\sigma(0{,}3) \approx 0{,}57\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Klasę pozytywną, bo wynik jest większy od zera.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Klasę negatywną, bo 0,3 nie przekracza progu 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wynik modelu nie jest prawdopodobieństwem, nawet gdy leży między zerem a jedynką. Z progiem 0,5 porównujemy dopiero \(\sigma(0{,}3) \approx 0{,}57\).</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Klasę negatywną, bo szansa wynosi tylko 0,3.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wynik jest logarytmem szansy. Sama szansa to \(e^{0{,}3} \approx 1{,}35\), czyli więcej niż jeden do jednego.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 1, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;W regresji logistycznej współczynnik przy pewnej cesze wynosi \(\ln 3\). Obserwacja ma prognozę 0,25. Jaką prognozę dostanie, gdy ta cecha wzrośnie o 1, a pozostałe się nie zmienią?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,50&lt;/p&gt;
&lt;p&gt;Szansa wynosiła \(0{,}25/0{,}75 = 1/3\). Pomnożona przez \(e^{\ln 3} = 3\) daje 1, czyli prawdopodobieństwo 0,5.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,75</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Trzykrotnie rośnie szansa, a nie prawdopodobieństwo.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>1, bo suma \(0{,}25 + \ln 3\) przekracza jedynkę</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Współczynnik dodajemy do wyniku modelu, a nie do prawdopodobieństwa. Sigmoida nigdy nie osiąga jedynki.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nie da się tego ustalić bez wyrazu wolnego</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wyraz wolny jest już uwzględniony w prognozie 0,25. Do obliczenia zmiany wystarcza współczynnik.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,50</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 1, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Model z trzema klasami zamienia wyniki na prawdopodobieństwa funkcją softmax. Pewna obserwacja ma wyniki 1, 2 i 4. Które wyniki dadzą te same prawdopodobieństwa?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0, 1 i 3&lt;/p&gt;
&lt;p&gt;Softmax zależy tylko od różnic między wynikami, a odjęcie jedynki od każdego z nich różnic nie zmienia.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>2, 4 i 8</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Proporcje zostały zachowane, ale różnice się podwoiły. Decyzja będzie ta sama, a prognozy bardziej skrajne.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0, 1 i 3</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>1/7, 2/7 i 4/7</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dzielenie przez sumę następuje dopiero po zastosowaniu funkcji wykładniczej. Podzielenie samych wyników zmniejsza różnice i zbliża prognozy do 1/3.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Dowolne, byle w tej samej kolejności</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Kolejność wyników przesądza o decyzji, ale nie o prawdopodobieństwach.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 1, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Obniżamy próg decyzyjny z 0,5 do 0,2 i stosujemy go do tego samego modelu i tych samych obserwacji. Co można powiedzieć na pewno?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Przeoczeń nie przybędzie, a fałszywych alarmów nie ubędzie.&lt;/p&gt;
&lt;p&gt;Decyzje mogą się zmienić tylko z negatywnych na pozytywne. Każda taka zmiana albo usuwa przeoczenie, albo dodaje fałszywy alarm.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Prognozy dla klasy pozytywnej wzrosną.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Próg stosujemy do gotowych prognoz. Zmieniają się najwyżej decyzje.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Łączny koszt pomyłek wzrośnie, bo próg 0,5 jest zawsze najlepszy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Gdy przeoczenie kosztuje więcej niż fałszywy alarm, niższy próg może się opłacać, nawet jeśli pomyłek przybędzie.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Przeoczeń nie przybędzie, a fałszywych alarmów nie ubędzie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Ubędzie pomyłek obu rodzajów.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Każda prognoza większa od 0,5 jest też większa od 0,2, więc żaden fałszywy alarm nie zniknie.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 1, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Regresja logistyczna odróżnia jabłka, gruszki i śliwki po masie i średnicy. Podajemy jej pomiary arbuza. Czego należy się spodziewać po &lt;code&gt;predict_proba&lt;/code&gt;?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Liczb o sumie 1, z których jedna może być bliska jedynki.&lt;/p&gt;
&lt;p&gt;Prawdopodobieństwa znanych klas zawsze sumują się do jedności. Daleko od danych treningowych różnice wyników bywają ogromne, a prognozy skrajne.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Trzech liczb bliskich zera, bo arbuz nie pasuje do żadnej z klas.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Każdy wiersz sumuje się do jedności, więc któraś liczba wynosi co najmniej 1/3.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Liczb o sumie 1, z których jedna może być bliska jedynki.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Trzech liczb bliskich 1/3, bo takich owoców nie było w zbiorze treningowym.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prognozy są równe tylko tam, gdzie równe są wyniki wszystkich klas. Model nie sprawdza, czy obserwacja przypomina dane treningowe.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Ostrzeżenia o wartościach spoza zakresu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Scikit-learn nie porównuje nowych pomiarów z zakresem danych treningowych.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 1, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ W pewnej populacji połowa osób ma \(\eta(x) = 0{,}2\), a połowa \(\eta(x) = 0{,}9\), gdzie \(\eta(x)\) to prawdziwe prawdopodobieństwo choroby przy cechach \(x\). Jakie najmniejsze prawdopodobieństwo pomyłki może mieć reguła oparta na tych cechach?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,15&lt;/p&gt;
&lt;p&gt;W pierwszej grupie wskazujemy brak choroby i mylimy się w 20% przypadków, a w drugiej chorobę i mylimy się w 10%. Średnia to błąd bayesowski.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>0,15</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0, jeśli model jest dostatecznie złożony</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Osób o tych samych cechach nie rozróżni żaden model, a są wśród nich i chorzy, i zdrowi.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,55</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle wynosi odsetek chorych, czyli błąd reguły „wszyscy zdrowi”, która nie korzysta z cech.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/02-log-loss</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 2, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model dał klasie pozytywnej prawdopodobieństwo 0,2, a obserwacja okazała się negatywna. Ile wynosi jej strata logarytmiczna?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; \(-\ln 0{,}8 \approx 0{,}22\)&lt;/p&gt;
&lt;p&gt;Liczy się prawdopodobieństwo prawdziwej klasy, a negatywnej model zostawił 0,8.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>\(-\ln 0{,}2 \approx 1{,}61\)</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle wyniosłaby strata, gdyby obserwacja okazała się pozytywna.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zero, bo decyzja przy progu 0,5 jest poprawna</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Log-loss nie korzysta z progu. Stratę zero ma tylko prognoza, która prawdziwej klasie daje jedynkę.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>\(-\ln 0{,}8 \approx 0{,}22\)</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>\(-\ln 0{,}2 - \ln 0{,}8 \approx 1{,}83\)</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wzór ma dwa składniki, ale jeden z nich zawsze mnożymy przez zero. Dla \(y = 0\) zostaje tylko \(-\ln(1 - p)\).</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 2, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Obserwacja należy do pierwszej z trzech klas. Model A prognozuje (0,4; 0,3; 0,3), a model B (0,4; 0,5; 0,1). Który ma dla niej większą stratę logarytmiczną?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Żaden, obie straty będą jednakowe.&lt;/p&gt;
&lt;p&gt;Strata zależy tylko od prawdopodobieństwa prawdziwej klasy, więc w obu modelach wynosi \(-\ln 0{,}4 \approx 0{,}92\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Żaden, obie straty będą jednakowe.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model B, bo wskazuje złą klasę.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ta różnica wpływa na trafność. Log-loss nie sprawdza, która klasa dostała najwięcej.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model A, bo jego prognoza jest mniej zdecydowana.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Strata nie zależy od tego, jak reszta prawdopodobieństwa dzieli się między błędne klasy.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 2, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Wśród klientów, których model nie potrafi od siebie odróżnić, 80% spłaca kredyt. Jaka prognoza spłaty da w tej grupie najmniejszy log-loss?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,8, czyli odsetek spłacających&lt;/p&gt;
&lt;p&gt;Entropia krzyżowa jest najmniejsza, gdy prognoza równa się prawdziwemu prawdopodobieństwu. Wynosi wtedy około 0,50.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,99, bo spłata jest bardziej prawdopodobna</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Co piąty klient ma wtedy stratę \(-\ln 0{,}01 \approx 4{,}6\) i średnia strata rośnie do około 0,93.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,8, czyli odsetek spłacających</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,7, dla ostrożności</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zaniżenie też szkodzi: średnia strata wynosi około 0,53, a można zejść do 0,50.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,5, bo klientów nie da się odróżnić</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Nie wiemy, kto spłaci kredyt, ale wiemy, jak często się to zdarza. Prognoza 0,5 pomija tę wiedzę i daje stratę około 0,69.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 2, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Klasa pozytywna stanowi 2% obserwacji zarówno w zbiorze treningowym, jak i w testowym. Model ma na zbiorze testowym log-loss 0,15. Jak ocenić tę wartość?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Jest słaby, bo stała prognoza 0,02 wypada lepiej.&lt;/p&gt;
&lt;p&gt;Częstość klasy daje \(-0{,}02 \ln 0{,}02 - 0{,}98 \ln 0{,}98 \approx 0{,}098\), choć w ogóle nie korzysta z cech.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Jest dobry, bo leży znacznie poniżej \(\ln 2 \approx 0{,}693\).</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przy tak nierównych klasach prognozę „po równo” łatwo pokonać. Modelem odniesienia powinna być częstość klasy, która daje około 0,098.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Oznacza, że 15% decyzji jest błędnych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Log-loss nie jest odsetkiem pomyłek. To średnia strata w natach, która może też przekroczyć 1.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Jest słaby, bo stała prognoza 0,02 wypada lepiej.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 2, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model A ma na zbiorze testowym trafność 0,99, a model B 0,90. Co z tego wynika dla ich log-lossu na tym zbiorze?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Każdy z modeli może mieć mniejszy log-loss.&lt;/p&gt;
&lt;p&gt;Trafność zlicza pomyłki, a log-loss uwzględnia też pewność prognoz. Jedna pomyłka popełniona z ogromną pewnością może dać większą stratę niż dziesięć mniej pewnych.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Każdy z modeli może mieć mniejszy log-loss.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model A musi mieć mniejszy log-loss.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Gdyby przy dwóch klasach model A zawsze dawał wskazanej klasie 0,51, miałby log-loss około 0,67. Model B, dając jej 0,9, miałby około 0,33.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Log-loss modelu A jest dziesięć razy mniejszy niż modelu B.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dziesięć razy mniejszy jest odsetek pomyłek. Straty przy pomyłkach nie są jednakowe, a poprawne decyzje też mają stratę większą od zera.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 2, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model dał prawdziwej klasie prawdopodobieństwo 1 w 99 przypadkach na 100, a w jednym dał jej 0. Funkcja &lt;code&gt;log_loss&lt;/code&gt; zwraca około 0,36. Skąd ta liczba?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Z przycięcia zera do bardzo małej liczby dodatniej.&lt;/p&gt;
&lt;p&gt;Według wzoru log-loss jest nieskończony. Biblioteka zastępuje zero bardzo małą liczbą, co dla &lt;code&gt;float64&lt;/code&gt; daje stratę około 36, a średnio 0,36.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Ze wzoru na log-loss, w którym strata nigdy nie przekracza 36.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Strata \(-\ln p\) nie ma górnej granicy. Liczba 36 bierze się z zapisu liczb w komputerze i dla &lt;code&gt;float32&lt;/code&gt; spada do około 16.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Z przycięcia zera do bardzo małej liczby dodatniej.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Z pominięcia obserwacji, która dostała zero.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Pozostałe prognozy są pewne i słuszne, więc bez tej obserwacji log-loss byłby praktycznie zerem.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 2, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Dwa modele oceniono na tej samej, bardzo dużej próbie testowej. Model A ma log-loss 0,45, a model B 0,40. Co z tego wynika?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Średnia dywergencja od prawdy jest dla B mniejsza o około 0,05.&lt;/p&gt;
&lt;p&gt;Obie oczekiwane straty zawierają tę samą entropię warunkową, która w różnicy się redukuje.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Średnia dywergencja modelu B od prawdy wynosi około 0,40.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Log-loss obejmuje też entropię warunkową, a jej nie znamy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Dla każdej obserwacji prognoza B jest bliższa prawdy niż prognoza A.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Log-loss jest średnią. Dla części obserwacji lepszy może być model A.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model B myli się o 5 punktów procentowych rzadziej.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Log-loss nie jest odsetkiem pomyłek. Oba modele mogą podejmować te same decyzje.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Średnia dywergencja od prawdy jest dla B mniejsza o około 0,05.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/03-titanic</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 3, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Wśród 1000 badanych jest 50 chorych (to klasa pozytywna). Model wskazał 200 osób, w tym 40 chorych. Jaka jest precyzja modelu?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 20%&lt;/p&gt;
&lt;p&gt;Precyzja to odsetek chorych wśród osób wskazanych, czyli 40/200.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>80%</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Iloraz 40/50 to czułość. Ma ten sam licznik, ale w mianowniku są wszyscy chorzy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>83%</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle wynosi trafność, (40 + 790)/1000. Wlicza się do niej także zdrowych, których model słusznie nie wskazał.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>4%</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Iloraz 40/1000 ma w mianowniku wszystkich badanych, a nie tylko wskazanych.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>20%</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 3, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Podnosimy próg decyzyjny, nie zmieniając modelu ani zbioru testowego. Nad nowym progiem nadal są jakieś obserwacje. Co możemy powiedzieć na pewno?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Czułość nie wzrośnie.&lt;/p&gt;
&lt;p&gt;Żadna decyzja negatywna nie zmieni się w pozytywną, więc TP nie wzrośnie, a liczba obserwacji pozytywnych pozostaje ta sama.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Czułość nie wzrośnie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Precyzja nie zmaleje.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zwykle rośnie, ale nie musi. Jeśli próg odetnie tylko jedną obserwację pozytywną, precyzja może spaść na przykład z 3/4 do 2/3.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Swoistość nie wzrośnie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Fałszywych alarmów może tylko ubyć, więc swoistość rośnie albo się nie zmienia.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>F1 nie zmaleje.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; F1 zależy także od czułości, która przy wysokim progu może spaść prawie do zera.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 3, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Braki w kolumnie z wiekiem uzupełniamy medianą. Z których wierszy należy policzyć medianę wpisywaną do zbioru testowego?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Tylko z treningowych.&lt;/p&gt;
&lt;p&gt;Mediana jest częścią modelu, tak jak jego współczynniki. Wyznaczamy ją podczas uczenia, a do nowych danych tylko stosujemy.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Tylko z testowych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Model uczył się z inną wartością zastępczą, a prognoza dla jednej osoby zależałaby od tego, kto jeszcze trafił do zbioru testowego.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Ze wszystkich, bo mediana nie korzysta z etykiet.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Cechy wierszy testowych też są informacją, której podczas uczenia mieć nie powinniśmy. Taki wyciek bywa nieszkodliwy, ale trudno to orzec z góry.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Tylko z treningowych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 3, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Drzewo decyzyjne ma na zbiorze testowym trafność 0,8 i log-loss 6. Stała prognoza ma trafność 0,6 i log-loss 0,67. Co najlepiej tłumaczy te liczby?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Część błędnych prognoz drzewa to 0 lub 1.&lt;/p&gt;
&lt;p&gt;Błędna prognoza równa 0 lub 1 to dla trafności zwykła pomyłka, ale jej strata logarytmiczna jest ogromna. Takie prognozy są typowe dla drzewa przeuczonego.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Próg decyzyjny drzewa jest źle dobrany.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Log-loss liczy się z samych prawdopodobieństw, więc próg nie ma na niego wpływu.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Część błędnych prognoz drzewa to 0 lub 1.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Prognozy drzewa leżą zbyt blisko 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prognozy bliskie 0,5 dałyby log-loss około \(\ln 2\), czyli 0,69, a nie 6.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>To błąd w kodzie, bo wyższa trafność oznacza niższy log-loss.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Trafność zależy tylko od tego, po której stronie progu leży prognoza, a log-loss od jej dokładnej wartości. Te miary mogą ustawić modele w odwrotnej kolejności.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 3, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Klasa pozytywna stanowi 80% zbioru testowego. Model ma na nim F1 równe 0,85. Jak wypada pod tym względem na tle stałej decyzji „zawsze tak”?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Gorzej, bo jej F1 wynosi około 0,89.&lt;/p&gt;
&lt;p&gt;Ta decyzja ma czułość 1 i precyzję 0,8, więc jej F1 to \(2 \cdot 0{,}8/1{,}8 \approx 0{,}89\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Lepiej, bo jej F1 wynosi 0,8.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle wynoszą jej precyzja i trafność. F1 uwzględnia też czułość, równą tutaj 1.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Lepiej, bo F1 stałej decyzji zawsze wynosi 0.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zero dostaje decyzja „zawsze nie”, która nie wykrywa żadnej obserwacji pozytywnej.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Lepiej, bo F1 reguły, która nie korzysta z cech, nie przekroczy 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; F1 nie ma stałego poziomu odniesienia. Zależy on od częstości klasy pozytywnej.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Gorzej, bo jej F1 wynosi około 0,89.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 3, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Bank chce już w dniu złożenia wniosku przewidywać, czy kredyt zostanie spłacony. Jedną z cech w danych historycznych jest liczba wysłanych wezwań do zapłaty tego kredytu. Cały potok nauczono tylko na zbiorze treningowym, a trafność testowa wynosi 0,99. Czy można jej ufać?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Nie, bo w chwili prognozy liczba wezwań nie będzie jeszcze znana.&lt;/p&gt;
&lt;p&gt;Wezwania wysyła się po udzieleniu kredytu, więc ta cecha zdradza etykietę w obu zbiorach. To wyciek danych, którego nie usunie żaden podział.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Tak, bo potok wyklucza wyciek danych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Potok pilnuje, z których wierszy uczą się jego kroki. Nie sprawdza, kiedy powstała informacja zapisana w kolumnie.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nie, bo tak wysoka trafność testowa dowodzi przeuczenia.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Model przeuczony wypada na zbiorze testowym wyraźnie gorzej niż na treningowym. Tutaj ocena na zbiorze testowym jest podejrzanie dobra.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Nie, bo w chwili prognozy liczba wezwań nie będzie jeszcze znana.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Tak, o ile zbiór testowy jest duży.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Większy zbiór zmniejsza rolę przypadku, ale wyciek zawyża ocenę przy każdej wielkości.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 3, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ W zbiorze testowym jest 25 osób chorych i 975 zdrowych. Czułość wyniosła 0,8. Ile wynosi w przybliżeniu jej błąd standardowy?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,080&lt;/p&gt;
&lt;p&gt;Czułość jest odsetkiem wśród chorych: \(\sqrt{0{,}8 \cdot 0{,}2/25} = 0{,}08\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>0,080</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,013</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle wyszłoby z tysiącem w mianowniku, ale osoby zdrowe nie wchodzą do rachunku czułości.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,006</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To w przybliżeniu wariancja, \(0{,}8 \cdot 0{,}2/25\). Błąd standardowy jest jej pierwiastkiem.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/04-roc</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 4, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model ma na zbiorze testowym AUC równe 0,8, a jego wyniki się nie powtarzają. Co to znaczy?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; W 80% par złożonych z obserwacji pozytywnej i negatywnej wyższy wynik ma pozytywna.&lt;/p&gt;
&lt;p&gt;AUC to odsetek poprawnie uporządkowanych par, w których jest po jednej obserwacji z każdej klasy.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>W 80% par złożonych z obserwacji pozytywnej i negatywnej wyższy wynik ma pozytywna.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model poprawnie klasyfikuje 80% obserwacji.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To opis trafności, która zależy od progu. Do policzenia AUC próg nie jest potrzebny.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model wykrywa 80% obserwacji pozytywnych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To opis czułości, która wraz z progiem zmienia się od 1 do 0, podczas gdy AUC jest jedno.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Obserwacje pozytywne dostają średnio prognozę 0,8.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; AUC zależy tylko od kolejności prognoz. Wszystkie mogłyby być mniejsze od 0,01.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 4, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Dwie obserwacje pozytywne mają wyniki 0,9 i 0,4, a dwie negatywne 0,4 i 0,2. Ile wynosi AUC?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,875&lt;/p&gt;
&lt;p&gt;Z czterech par trzy są poprawne, a jedna to remis, liczony za pół. Daje to 3,5/4.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,750</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle wyszłoby, gdyby remis liczyć jak parę odwróconą. Tymczasem jest wart pół punktu.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>1,000</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Żadna para nie jest odwrócona, ale remisu nie można ani pominąć, ani uznać za parę poprawną. Obserwacji z wynikiem 0,4 nie rozdzieli żaden próg.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,650</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To średni wynik obserwacji pozytywnych. W AUC wyniki się porównuje, a nie uśrednia.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,875</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 4, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model A ma AUC równe 0,95, a model B na tych samych danych 0,85. Co z tego wynika?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Model A częściej poprawnie porządkuje pary z różnych klas.&lt;/p&gt;
&lt;p&gt;Tylko to mierzy AUC, przy czym remis liczy się za pół poprawnej pary.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Model A ma mniejszy log-loss.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ściśle rosnącym przekształceniem prognoz można bardzo pogorszyć log-loss, nie zmieniając AUC.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Model A częściej poprawnie porządkuje pary z różnych klas.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model A ma większą trafność przy progu 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; AUC nie mówi, gdzie na krzywej wypada ten próg. Wszystkie prognozy modelu A mogą leżeć poniżej 0,5.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Krzywa ROC modelu A nigdzie nie schodzi poniżej krzywej modelu B.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Krzywe mogą się przecinać. Większe pole nie gwarantuje przewagi przy każdym FPR.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 4, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Przy domyślnym progu model ma czułość 0,6 i swoistość 0,9. AUC policzone z jego prognoz wynosi 0,88. Co zwróci &lt;code&gt;roc_auc_score(y, model.predict(X))&lt;/code&gt; na tych samych danych?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Liczbę 0,75.&lt;/p&gt;
&lt;p&gt;Z decyzji powstaje łamana o jednym narożniku. Pole pod nią to średnia czułości i swoistości, czyli \((0{,}6 + 0{,}9)/2\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Liczbę 0,88.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Metoda &lt;code&gt;predict&lt;/code&gt; zwraca same zera i jedynki, więc kolejność obserwacji po każdej stronie progu przepada.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Liczbę 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle dostaje prognoza stała. Te decyzje nadal częściowo odróżniają klasy.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Liczbę 0,75.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Komunikat o błędzie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zera i jedynki też tworzą ranking, więc funkcja przyjmie je bez ostrzeżenia.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 4, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;W zbiorze testowym każdą obserwację negatywną powielamy tak, że występuje dziesięć razy. Model się nie zmienia, a jego AUC wynosiło dotąd 0,8. Co się stanie z AUC?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Pozostanie równe 0,8.&lt;/p&gt;
&lt;p&gt;Przy każdym progu FP i liczba obserwacji negatywnych rosną dziesięciokrotnie, więc FPR się nie zmienia. Czułość także nie.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Pozostanie równe 0,8.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zmaleje, bo przybędzie fałszywych alarmów.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przybędzie ich, ale krzywa ROC pokazuje ich odsetek wśród obserwacji negatywnych, a nie liczbę.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Wzrośnie, bo przybędzie wyników prawdziwie negatywnych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; TN i FP rosną w tym samym stosunku, więc swoistość pozostaje taka sama.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zbliży się do 0,5, bo klasy będą nierówne.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Czułość i FPR liczymy osobno w każdej klasie, więc proporcje klas nie wpływają na krzywą.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 4, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ W danych jest 100 chorych (to klasa pozytywna) i 900 zdrowych. Wybieramy próg o największym indeksie Youdena \(J = \mathrm{TPR} - \mathrm{FPR}\). Jakie koszty błędów tym samym przyjmujemy?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Przeoczenie kosztuje tyle co dziewięć fałszywych alarmów.&lt;/p&gt;
&lt;p&gt;Przeoczenie zmniejsza \(J\) o 1/100, a fałszywy alarm o 1/900.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Przeoczenie kosztuje tyle co jeden fałszywy alarm.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Z równymi wagami wchodzą do \(J\) odsetki błędów w obu klasach, a nie pojedyncze błędy. Jednakowe koszty przyjmuje ten, kto maksymalizuje trafność.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Fałszywy alarm kosztuje tyle co dziewięć przeoczeń.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Błąd w liczniejszej klasie waży mniej, bo dzielimy go przez większą liczbę.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Żadnych, bo we wzorze na indeks Youdena koszty nie występują.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Nie występują jawnie, ale ich rolę odgrywają odwrotności liczebności klas.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Przeoczenie kosztuje tyle co dziewięć fałszywych alarmów.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 4, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ W pewnym punkcie krzywa ROC ma FPR równy 0,2 i czułość 0,7. Co na pewno można powiedzieć o statystyce Kołmogorowa–Smirnowa?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Wynosi co najmniej 0,5.&lt;/p&gt;
&lt;p&gt;KS to największa wartość bezwzględna różnicy między czułością a FPR, a w tym punkcie różnica wynosi 0,5.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Wynosi dokładnie 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przy innym progu różnica może być większa.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jest równa współczynnikowi Giniego.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Współczynnik Giniego zależy od całego pola pod krzywą, a KS od jednego jej punktu.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Wynosi co najmniej 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/05-precyzja-czulosc</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 5, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model wykrywa 90% obserwacji pozytywnych i niesłusznie wskazuje 10% negatywnych. Klasa pozytywna stanowi 10% populacji. Jaką precyzję ma ten model?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 50%&lt;/p&gt;
&lt;p&gt;Na 1000 obserwacji przypada 90 alarmów prawdziwych (spośród 100 pozytywnych) i 90 fałszywych (spośród 900 negatywnych).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>90%</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle wynosi czułość. Precyzja byłaby jej tu równa tylko przy równolicznych klasach, a negatywna jest dziewięć razy liczniejsza.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>81%</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Iloczyn czułości i swoistości pomija proporcje klas, od których precyzja zależy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>10%</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Taką precyzję daje wybór na chybił trafił. Ten model wskazuje obserwacje pozytywne znacznie częściej niż negatywne.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>50%</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 5, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;W dużym zbiorze testowym klasa pozytywna stanowi 2% obserwacji. Model ma średnią precyzję (AP) równą 0,30. Jak wypada na tle prognozy stałej?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Lepiej, bo prognoza stała ma AP równe 0,02.&lt;/p&gt;
&lt;p&gt;AP prognozy stałej jest równe częstości klasy pozytywnej, więc model osiąga piętnaście razy więcej.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Gorzej, bo prognoza stała ma AP równe 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Poziom 0,5 dotyczy AUC. Poziom odniesienia dla AP zależy od proporcji klas.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Lepiej, bo prognoza stała ma AP równe 0,02.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Gorzej, bo prognoza stała ma AP równe 0,98.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; 0,98 to trafność modelu, który nigdy nie podnosi alarmu. AP nie uwzględnia wyników prawdziwie negatywnych.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nie wiadomo, dopóki nie wybierzemy progu decyzyjnego.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; AP streszcza wszystkie progi naraz, więc żadnego nie trzeba wybierać.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 5, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Z dużego zbioru testowego z rzadką klasą pozytywną usuwamy losowo 90% obserwacji negatywnych. Model pozostaje ten sam i jest lepszy od losowego, choć nie idealny. Czego się spodziewać po AUC i średniej precyzji (AP)?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; AUC prawie się nie zmieni, a AP wzrośnie.&lt;/p&gt;
&lt;p&gt;Czułość i FPR liczy się wewnątrz klas. Fałszywych alarmów jest jednak około dziesięciu razy mniej, więc precyzja rośnie.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>AUC prawie się nie zmieni, a AP wzrośnie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Obie miary wyraźnie wzrosną.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Fałszywych alarmów ubywa w tej samej proporcji co obserwacji negatywnych, więc FPR i AUC zmieniają się tylko przypadkowo.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Obie prawie się nie zmienią, bo model jest ten sam.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Precyzja opisuje model razem z populacją: zestawia alarmy pochodzące z obu klas, więc zależy od ich proporcji.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>AUC wzrośnie, a AP prawie się nie zmieni.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; AP pomija wyniki prawdziwie negatywne, ale nie fałszywe alarmy, a tych również ubywa. AUC natomiast nie zależy od proporcji klas.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 5, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model daje wszystkim tę samą prognozę, a klasa pozytywna stanowi 10% zbioru. Ile zwróci &lt;code&gt;auc(recall, precision)&lt;/code&gt; dla punktów z &lt;code&gt;precision_recall_curve&lt;/code&gt;?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,55&lt;/p&gt;
&lt;p&gt;Funkcja łączy jedyny rzeczywisty punkt (1; 0,1) z umownym punktem (0; 1). Trapez ma pole \((1 + 0{,}1)/2\), choć model nie odróżnia klas.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,10</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle zwróci &lt;code&gt;average_precision_score&lt;/code&gt;. Trapezy dodają trójkąt sięgający umownego punktu o precyzji 1.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,50</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle wynosi pole pod krzywą ROC prognozy stałej. Krzywa PR kończy się na wysokości częstości klasy, a nie na zerze.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,55</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,05</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Takie pole miałby trójkąt zaczynający się w punkcie (0; 0). Biblioteka dopisuje jednak punkt (0; 1).</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 5, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Etykiety czterech obserwacji, ustawionych od najwyższego wyniku modelu, to 1, 0, 1, 0. Obniżamy próg tak, że liczba alarmów rośnie z dwóch do trzech. Co dzieje się z precyzją i czułością?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Rośnie i czułość, i precyzja modelu.&lt;/p&gt;
&lt;p&gt;Trzeci alarm jest prawdziwy. Precyzja rośnie z 1/2 do 2/3, a czułość z 1/2 do 1.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Rośnie i czułość, i precyzja modelu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Czułość rośnie, a precyzja maleje.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak wygląda zwykle ogólny przebieg krzywej, ale nie każdy jej krok. Prawdziwy alarm nigdy nie obniża precyzji.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Czułość rośnie, a precyzja się nie zmienia.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Fałszywych alarmów nie przybyło, ale ten jeden stanowi teraz trzecią część wszystkich alarmów, a nie połowę.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 5, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model ma średnią precyzję (AP) równą 0,6. Każdą jego prognozę dzielimy przez 10, tak że żadna nie przekracza 0,1. Ile wynosi teraz AP?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Nadal 0,6, bo ranking jest ten sam.&lt;/p&gt;
&lt;p&gt;AP zależy tylko od kolejności obserwacji. Z tego samego powodu nie mówi, czy prognozy są dobrymi prawdopodobieństwami.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,06, bo maleje razem z prognozami.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Uśredniamy precyzje, czyli odsetki prawdziwych alarmów, a nie prognozy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0, bo żadna prognoza nie przekracza 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; AP nie korzysta z progu 0,5. Przechodzi przez wszystkie progi, a te zmalały razem z prognozami.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Nadal 0,6, bo ranking jest ten sam.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nie wiadomo bez danych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dzielenie przez liczbę dodatnią zachowuje kolejność w każdym zbiorze, więc punkty krzywej PR zostają na miejscu.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/06-kalibracja</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 6, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model jest skalibrowany. Tysiącu klientów przypisał prawdopodobieństwo rezygnacji równe 0,2. Czego należy się spodziewać?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Zrezygnuje około 200 z tych klientów.&lt;/p&gt;
&lt;p&gt;Kalibracja oznacza, że wśród obserwacji z prognozą 0,2 odsetek pozytywnych wynosi 0,2, z dokładnością do losowych wahań.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Nie zrezygnuje prawie nikt, bo prognoza leży poniżej 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Próg zamienia prognozę w decyzję, ale nie zmienia tego, jak często zdarzenie zachodzi.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Trafność modelu w tej grupie wyniesie 20%.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prognoza dotyczy rezygnacji, a nie poprawności decyzji. Przy progu 0,5 trafność w tej grupie wyniesie około 80%.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Zrezygnuje około 200 z tych klientów.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Każdy z nich ma prawdziwe ryzyko równe 0,2.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Kalibracja dotyczy średniej w grupie. Połowa klientów może mieć ryzyko 0,1, a połowa 0,3.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 6, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Na pewną chorobę cierpi 30% populacji. Model daje każdej osobie prognozę 0,3. Co można o nim powiedzieć?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Jest skalibrowany, a jego AUC wynosi 0,5.&lt;/p&gt;
&lt;p&gt;Jedyna prognoza zgadza się z częstością, ale wszystkie pary są remisami. Kalibracja i jakość rankingu to osobne zalety.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Jest skalibrowany, a jego AUC wynosi 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nie jest skalibrowany, bo nie odróżnia chorych od zdrowych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Definicja kalibracji nie wymaga odróżniania. Wystarczy, że wśród osób z prognozą 0,3 choruje 30%.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jest skalibrowany, więc ma wysokie AUC.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; AUC zależy od kolejności obserwacji, a ten model nikogo nie stawia wyżej od innych.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jest skalibrowany, a jego AUC wynosi 0,3.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Częstość klasy to średnia precyzja prognozy stałej, a nie jej AUC. W AUC remis liczy się za pół.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 6, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;W jednym z przedziałów krzywej kalibracji średnia prognoza wynosi 0,5. Trafiły do niego cztery niezależne obserwacje, z których trzy są pozytywne. Co z tego wynika?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Niewiele, bo taka różnica często jest dziełem przypadku.&lt;/p&gt;
&lt;p&gt;Odchylenie standardowe odsetka wynosi tu 0,25. Co najmniej trzy obserwacje pozytywne na cztery zdarzają się skalibrowanemu modelowi z prawdopodobieństwem 5/16.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Model zaniża prognozy i trzeba je tu podnieść do 0,75.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Punkt leży nad przekątną, ale gdyby jedna obserwacja miała inną etykietę, mógłby leżeć dokładnie na niej.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Niewiele, bo taka różnica często jest dziełem przypadku.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model zawyża prognozy, bo punkt krzywej leży nad przekątną.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Punkt nad przekątną wskazywałby na prognozy zaniżone, a cztery obserwacje nie wystarczą nawet do takiego wniosku.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 6, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Drzewo bez ograniczeń prawie się nie myli na zbiorze treningowym. Na których wierszach należy wyuczyć jego kalibrator?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Na odłożonych, których nie użyto do nauki ani testu.&lt;/p&gt;
&lt;p&gt;Kalibrator musi zobaczyć błędy, jakie drzewo popełnia na nowych danych. Takich prognoz dostarcza zbiór kalibracyjny albo walidacja krzyżowa.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Na treningowych, bo jest ich najwięcej.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tam pewność drzewa wygląda na uzasadnioną, więc kalibrator zostawi prognozy tuż przy zerze i jedynce.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Na testowych, bo drzewo ich nie widziało.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Kalibrator jest częścią modelu. Po wyuczeniu go na zbiorze testowym ocena na tym zbiorze przestaje być uczciwa.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Na dowolnych, bo dwa parametry nie wystarczą do przeuczenia.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Kłopot nie leży w liczbie parametrów. Nawet prosty kalibrator wiernie odtworzy zbyt optymistyczny obraz z wierszy treningowych.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Na odłożonych, których nie użyto do nauki ani testu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 6, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Po opakowaniu drzewa w &lt;code&gt;CalibratedClassifierCV(tree, method=&amp;quot;sigmoid&amp;quot;, cv=5)&lt;/code&gt; AUC wzrosło z 0,70 do 0,80. Co najlepiej tłumaczy ten wzrost?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Prognoza jest teraz średnią z pięciu modeli.&lt;/p&gt;
&lt;p&gt;W trybie domyślnym powstaje pięć drzew, każde z własnym kalibratorem. Ich średnia rozstrzyga część remisów i zmienia ranking.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Prognoza jest teraz średnią z pięciu modeli.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Sigmoida poprawiła kolejność obserwacji.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ściśle rosnąca funkcja nie zmienia kolejności. Przy &lt;code&gt;ensemble=False&lt;/code&gt; AUC zostałoby takie jak dla samego drzewa.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Walidacja krzyżowa dobrała lepszą głębokość drzewa.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tutaj walidacja krzyżowa tylko dostarcza danych kalibratorom. Hiperparametry pozostają bez zmian.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Biblioteka znalazła lepszy próg.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Kalibracja nie wybiera progu, a AUC od niego nie zależy.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 6, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Po kalibracji F1 na zbiorze testowym wzrosło o 0,01. Przy dwudziestu innych podziałach danych zmiana wynosiła od −0,04 do 0,05, a średnio zero. Co z tego wynika?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Nie ma podstaw, by przypisać ten wzrost kalibracji.&lt;/p&gt;
&lt;p&gt;Zmiany tej wielkości, w obie strony, daje sam wybór podziału.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Kalibracja poprawia F1, ale tylko nieznacznie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wynik jednego podziału nie ustala nawet znaku zmiany.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Kalibracja nigdy nie zmienia F1.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zmienia skalę prognoz, więc przy stałym progu może zmienić decyzje w obie strony.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Trzeba podać wynik z podziału, na którym wzrost był największy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wybrany w ten sposób wynik byłby zawyżony.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Nie ma podstaw, by przypisać ten wzrost kalibracji.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 6, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Głębokie drzewo jest zbyt pewne. Wolno je nauczyć od nowa. Od czego najlepiej zacząć?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Od dobrania głębokości według log-lossu.&lt;/p&gt;
&lt;p&gt;Nadmierna pewność jest tu objawem przeuczenia. Strojenie usuwa przyczynę, a kalibrator można dodać potem, jeśli wada zostanie.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Od kalibratora, bo tylko on zmienia prognozy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prognozy zmienia także strojenie. Kalibrator poprawi ich skalę, ale nie rozdzieli osób, którym przeuczone drzewo dało to samo.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Od dobrania głębokości według log-lossu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Od podniesienia progu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Próg zmienia decyzje, a prognozy zostawia takie, jakie były.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/07-reguly-punktacji</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 7, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Dwie obserwacje dostały prognozy 0,8 i 0,4. Pierwsza okazała się pozytywna, a druga negatywna. Ile wynosi wskaźnik Briera?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,10&lt;/p&gt;
&lt;p&gt;Błędy to 0,2 i 0,4, ich kwadraty to 0,04 i 0,16, a średnia kwadratów wynosi 0,10.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,30</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To średni błąd bezwzględny. We wskaźniku Briera każdy błąd podnosi się do kwadratu.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,10</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,09</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To kwadrat średniego błędu. Najpierw podnosimy do kwadratu, a potem uśredniamy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,20</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To suma kwadratów błędów. Trzeba ją jeszcze podzielić przez liczbę obserwacji.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 7, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Wiesz, że zdarzenie ma prawdopodobieństwo 0,6. Twoją stratą będzie \(\lvert p - y \rvert\). Jaka prognoza \(p\) daje najmniejszą stratę oczekiwaną?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Prognoza równa 1.&lt;/p&gt;
&lt;p&gt;Oczekiwana strata to \(0{,}6 - 0{,}2p\), więc maleje aż do \(p = 1\). Błąd bezwzględny nagradza przesadę.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Prognoza równa 0,6.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ma oczekiwaną stratę 0,48, a prognoza 1 tylko 0,4. Prawda wygrywa tylko przy regule właściwej.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Prognoza równa 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ma stratę 0,5 niezależnie od etykiety. Ogranicza stratę największą, ale nie średnią.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Każda daje tę samą stratę.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak byłoby tylko wtedy, gdyby prawdziwe prawdopodobieństwo wynosiło dokładnie 0,5.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Prognoza równa 1.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 7, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Klasa pozytywna stanowi 10% zbioru testowego. Model ma na nim wskaźnik Briera 0,12. Jak wypada na tle prognozy stałej, równej 0,1?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Gorzej, bo prognoza stała ma 0,09.&lt;/p&gt;
&lt;p&gt;Jej strata to \(0{,}1 \cdot 0{,}9\). Wskaźnik poprawy modelu wynosi \(1 - 0{,}12/0{,}09\), czyli około −0,33.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Lepiej, bo prognoza stała ma 0,25.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Taką stratę ma prognoza 0,5. Przy rzadkiej klasie prognoza równa częstości ma znacznie mniejszą.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Lepiej, bo usuwa 88% jej straty.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Poprawę liczymy względem straty modelu odniesienia, a nie względem jedynki.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Gorzej, bo prognoza stała ma 0,09.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nie wiadomo, dopóki nie wybierzemy progu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wskaźnik Briera ocenia same prognozy i nie potrzebuje progu.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 7, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Na tych samych danych model A ma wskaźnik Briera 0,15, a model B 0,19. Co z tego wynika dla ich kalibracji?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Nie wiadomo, który jest lepiej skalibrowany.&lt;/p&gt;
&lt;p&gt;Strata zależy i od błędu kalibracji, i od dyskryminacji. Model A może wygrywać samą dyskryminacją, mimo gorszej kalibracji.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Nie wiadomo, który jest lepiej skalibrowany.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model A jest lepiej skalibrowany.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Skalibrowana prognoza stała przegrywa z wieloma modelami, które są źle skalibrowane.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Błąd kalibracji modelu B jest większy dokładnie o 0,04.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak byłoby tylko przy równej dyskryminacji. Wspólna jest jedynie niepewność.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Żaden nie jest skalibrowany, bo oba mają stratę dodatnią.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Gdy etykiety są losowe, nawet prawdziwe prawdopodobieństwa mają dodatnią stratę.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 7, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Rozkład wskaźnika Briera na dużym zbiorze dał błąd kalibracji 0,001, dyskryminację 0,010 i niepewność 0,240. Co może wyraźnie obniżyć stratę?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Nowe cechy, które lepiej odróżniają klasy.&lt;/p&gt;
&lt;p&gt;Model jest dobrze skalibrowany, ale słabo odróżnia klasy. Zyskać można tylko na dyskryminacji.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Nowe cechy, które lepiej odróżniają klasy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Skalowanie Platta na osobnym zbiorze kalibracyjnym.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Rosnący kalibrator usunie na tych danych najwyżej błąd kalibracji, czyli 0,001.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Staranniej dobrany próg.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Próg zmienia decyzje, a reguła punktacji ocenia prognozy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Odsunięcie prognoz od 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Kolejność zostanie ta sama, więc dyskryminacja też, a kalibracja się pogorszy.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 7, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Wszystkie prognozy modelu podnosimy do kwadratu. Który składnik izotonicznego rozkładu straty może się zmienić?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Tylko błąd kalibracji.&lt;/p&gt;
&lt;p&gt;Kolejność prognoz się nie zmienia, więc regresja izotoniczna daje te same poprawione prognozy. Etykiety też zostają te same.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Tylko dyskryminacja.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dyskryminacja zależy od kolejności prognoz, a kwadrat ją zachowuje.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Błąd kalibracji i niepewność.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Niepewność to strata prognozy stałej. Zależy od etykiet, a nie od prognoz modelu.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Tylko błąd kalibracji.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Żaden, tak samo jak AUC.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Suma składników jest średnią stratą, a ta zależy od wartości prognoz.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/08-pomiar-kalibracji</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 8, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;W pierwszym przedziale jest 90 obserwacji ze średnią prognozą 0,1, a 18 z nich jest pozytywnych. W drugim jest 10 obserwacji ze średnią prognozą 0,9, a pozytywnych jest 6. Ile wynosi ECE?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,12&lt;/p&gt;
&lt;p&gt;Odchylenia wynoszą 0,1 i 0,3, a ich wagi 0,9 i 0,1. Daje to 0,09 + 0,03.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>0,12</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,20</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To zwykła średnia odchyleń. W ECE każdy przedział waży tyle, ile jego udział w danych.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,06</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle zostaje, gdy odchylenia o przeciwnych znakach się zniosą. Brakuje wartości bezwzględnej.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,30</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To największe odchylenie, a ECE jest ich średnią ważoną.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 8, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Zespół A podaje ECE równe 0,06 na 200 obserwacjach, a zespół B 0,03 na 20 000. Oba użyły dziesięciu przedziałów. Co można powiedzieć o ich modelach?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Model A może być skalibrowany, a model B raczej nie jest.&lt;/p&gt;
&lt;p&gt;Przy 200 obserwacjach sam przypadek potrafi dać 0,06. Przy stokrotnie większej próbie daje około dziesięciu razy mniej, więc nie tłumaczy 0,03.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Model B jest skalibrowany dwa razy lepiej niż model A.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Udział przypadku w ECE maleje z wielkością próby, więc tych liczb nie można porównać wprost.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Żaden nie jest skalibrowany, bo w obu przypadkach ECE jest dodatnie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Na skończonej próbie ECE jest dodatnie także dla prawdziwych prawdopodobieństw.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Model A może być skalibrowany, a model B raczej nie jest.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Oba są skalibrowane, bo ECE nie przekracza 0,1.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Nie ma stałej granicy. Punktem odniesienia jest to, co na danej próbie daje przypadek.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 8, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Na dużym zbiorze testowym nachylenie kalibracji wynosi 0,5, a oba wyrazy wolne są bliskie zera. Jak często zachodzą zdarzenia, którym model daje 0,8, jeśli prosta kalibracji dobrze opisuje dane?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; W około 67% przypadków.&lt;/p&gt;
&lt;p&gt;Logit trzeba podzielić przez dwa, czyli z szansy 4 wyciągnąć pierwiastek. Szansa 2 to prawdopodobieństwo 2/3. Model jest zbyt pewny.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>W około 40% przypadków.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Nachylenie mnoży logit, a nie prawdopodobieństwo.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>W około 67% przypadków.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>W około 94% przypadków.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak byłoby przy nachyleniu 2, czyli dla modelu niedostatecznie pewnego.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>W około 80% przypadków.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zerowy wyraz wolny nie wystarcza. Model skalibrowany ma też nachylenie równe 1.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 8, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Autorzy podają nachylenie kalibracji 1,6 i dopasowany razem z nim wyraz wolny 0,9. Klasa pozytywna jest rzadka. Czy prognozy są średnio zaniżone?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Nie wiadomo; potrzeba wyrazu wolnego przy nachyleniu 1.&lt;/p&gt;
&lt;p&gt;Podana liczba opisuje poprawkę przy prognozie 0,5. Dla logitu −3 poprawka ma przeciwny znak, bo \(1{,}6 \cdot (-3) + 0{,}9 = -3{,}9\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Nie wiadomo; potrzeba wyrazu wolnego przy nachyleniu 1.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Tak, bo dodatni wyraz wolny zawsze oznacza prognozy zaniżone.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To prawda dla wyrazu wolnego dopasowanego przy nachyleniu ustalonym na 1.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nie, średnio je zawyża, bo nachylenie przekracza 1.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Takie nachylenie oznacza prognozy niedostatecznie pewne. Ich średnia może być przy tym dobra.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 8, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Izotoniczna krzywa kalibracji na jednym krótkim odcinku wychodzi tuż poza pas zgodności 90%, wyznaczony dla każdej prognozy osobno. Jak to odczytać?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Tak zwykle wygląda także krzywa modelu skalibrowanego.&lt;/p&gt;
&lt;p&gt;W każdym punkcie osobno wyjście ma prawdopodobieństwo około 10%, a punktów jest wiele. Znaczenie mają odchylenia długie i wyraźne.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Model jest źle skalibrowany z prawdopodobieństwem 90%.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Pas opisuje zachowanie modelu skalibrowanego. Nie podaje prawdopodobieństwa wady.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model jest skalibrowany wszędzie poza tym jednym odcinkiem.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Pozostanie w pasie nie dowodzi kalibracji. Na małej próbie mieszczą się w nim spore wady.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Wybrano za dużo przedziałów.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; W krzywej izotonicznej nie wybiera się przedziałów. Grupy wyznacza algorytm.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Tak zwykle wygląda także krzywa modelu skalibrowanego.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 8, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Prawie wszystkie prognozy modelu wykrywającego oszustwa są mniejsze od 0,05. Krzywa kalibracji z dziesięciu równych przedziałów zaczyna się punktem leżącym na przekątnej. Co warto zrobić?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Użyć przedziałów kwantylowych albo krzywej izotonicznej.&lt;/p&gt;
&lt;p&gt;Pierwszy przedział zawiera prawie wszystkie dane, więc sprawdza tylko ich średnią. Trzeba zajrzeć do jego wnętrza.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Uznać model za skalibrowany, bo ten punkt ma ogromną liczebność.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Średnia może się zgadzać, choć prognozy 0,001 są zaniżone, a prognozy 0,04 zawyżone.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zmniejszyć liczbę przedziałów, żeby ograniczyć szum.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Szersze przedziały ukryją jeszcze więcej. W pierwszym punkcie szumu prawie nie ma.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Usunąć część obserwacji negatywnych, żeby wyrównać klasy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zmieniłoby to częstości, z którymi porównujemy prognozy.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Użyć przedziałów kwantylowych albo krzywej izotonicznej.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/09-metody-kalibracji</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 9, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Cztery obserwacje, ustawione według rosnących wyników, mają etykiety 0, 1, 0, 1. Jakie prognozy przypisze im regresja izotoniczna?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0; 0,5; 0,5; 1&lt;/p&gt;
&lt;p&gt;Porządek naruszają tylko druga i trzecia obserwacja, więc tworzą grupę o odsetku 1/2.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0; 0; 1; 1</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Algorytm nie sortuje etykiet. Zastępuje je średnimi w grupach sąsiadów.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0; 0,5; 0,5; 1</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,5; 0,5; 0,5; 0,5</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Łączy się tylko te grupy, między którymi odsetek maleje. Skrajne obserwacje zostają same.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0; 1; 1; 1</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ten ciąg nie maleje, ale leży dalej od etykiet, niż trzeba, i zawyża ich średnią.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 9, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model jest niedostatecznie pewny. Na kalibrację masz 300 nowych obserwacji. Od której metody warto zacząć?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Od skalowania Platta, bo ma tylko dwa parametry.&lt;/p&gt;
&lt;p&gt;Na małej próbie elastyczny kalibrator dopasowuje się do szumu. Efekt i tak trzeba sprawdzić.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Od regresji izotonicznej, bo nie zakłada żadnego kształtu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Słabsze założenia wymagają większej próby. Schodki z kilku obserwacji są bardzo niepewne.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Od tej, która da najmniejszą stratę na tych 300 obserwacjach.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Na własnych danych regresja izotoniczna nie przegra z żadnym kalibratorem niemalejącym.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Od skalowania Platta, bo ma tylko dwa parametry.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Od dowolnej, bo kalibracja nie szkodzi.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Kalibrator jest uczony z danych i ma własny błąd, który bywa większy od usuwanej wady.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 9, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Po kalibracji izotonicznej wskaźnik Briera na zbiorze testowym trochę zmalał, a log-loss wzrósł z 0,45 do 0,70. Co jest najbardziej prawdopodobną przyczyną?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Skrajny schodek dał prognozy 0 albo 1, a część była błędna.&lt;/p&gt;
&lt;p&gt;Pewna i błędna prognoza ma stratę kwadratową równą tylko 1, a logarytmiczną tak dużą, jak pozwoli przycięcie.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Skrajny schodek dał prognozy 0 albo 1, a część była błędna.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Kalibrator odwrócił kolejność wielu obserwacji w rankingu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Funkcja niemalejąca może utworzyć remisy, ale nie odwraca żadnej pary.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Próg 0,5 przestał być odpowiedni.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Żadna z tych dwóch miar nie zależy od progu.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>W obliczeniach jest błąd, bo reguły właściwe zawsze się zgadzają.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zgadzają się co do prawdziwych prawdopodobieństw. Prognozy niedoskonałe mogą uszeregować różnie.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 9, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Metoda Venna-Abersa dała jednemu klientowi parę prognoz 0,30 i 0,32, a drugiemu 0,55 i 0,90. Co oznacza szeroki rozstęp drugiej pary?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; W zbiorze kalibracyjnym było niewiele podobnych wyników.&lt;/p&gt;
&lt;p&gt;Jedna dopisana etykieta mocno zmienia schodek tylko wtedy, gdy stoi za nim niewiele danych.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Ryzyko klienta leży w tym zakresie z prawdopodobieństwem 95%.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Para nie jest przedziałem ufności. Kalibrator widzi tylko wynik modelu, a nie klienta.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Ryzyko klienta jest bliskie 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przy dużej liczbie obserwacji para jest wąska także w pobliżu 0,5.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Dwa różne modele nie zgadzają się co do tego klienta.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Model jest jeden. Dopasowania różnią się tylko etykietą nowej obserwacji.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>W zbiorze kalibracyjnym było niewiele podobnych wyników.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 9, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model daje trzem klasom prognozy 0,5; 0,3 i 0,2. Co się z nimi stanie po skalowaniu temperaturą \(T = 2\)?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Zbliżą się do siebie, a pierwsza klasa pozostanie na czele.&lt;/p&gt;
&lt;p&gt;Prognozy zamieniają się w swoje pierwiastki podzielone przez sumę, czyli około 0,42; 0,32 i 0,26.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Zbliżą się do siebie, a pierwsza klasa pozostanie na czele.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Wszystkie zmaleją o połowę.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prognozy potęgujemy i dzielimy przez ich sumę, więc nadal sumują się do 1.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Oddalą się od siebie, a pierwsza klasa zyska.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak działa temperatura mniejsza od 1.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zbliżą się do siebie tak, że na czoło może wyjść inna klasa.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Podniesienie do wspólnej dodatniej potęgi nie zmienia kolejności klas ani trafności.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 9, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Las wyuczony na &lt;code&gt;X_train&lt;/code&gt; zamrożono klasą &lt;code&gt;FrozenEstimator&lt;/code&gt; i skalibrowano wywołaniem &lt;code&gt;CalibratedClassifierCV(...).fit(X_train, y_train)&lt;/code&gt;. Czy to poprawne?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Nie, bo kalibrator widzi prognozy dla wierszy znanych lasowi.&lt;/p&gt;
&lt;p&gt;Na nich las myli się rzadziej niż na nowych, więc kalibrator zwykle wyjdzie zbyt stromy. Model zamrożony wymaga osobnych wierszy.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Tak, bo walidacja krzyżowa sama odkłada wiersze dla kalibratora.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Odkładanie pomaga tylko wtedy, gdy model uczy się od nowa bez odłożonych wierszy.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Nie, bo kalibrator widzi prognozy dla wierszy znanych lasowi.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Tak, bo zamrożenie chroni przed wyciekiem danych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zamrożenie wyłącza ponowne uczenie. Nie sprawdza, co model już widział.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nie, bo kalibrator należy uczyć na zbiorze testowym.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wtedy zabrakłoby danych do uczciwej oceny całości.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 9, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Skalowanie Platta wyuczono na milionie nowych obserwacji, a krzywa kalibracji na zbiorze testowym z tej samej populacji nadal wyraźnie wije się wokół przekątnej. Co najpewniej pomoże?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Bogatsza rodzina funkcji, na przykład regresja izotoniczna.&lt;/p&gt;
&lt;p&gt;Przy tak dużej próbie zostaje błąd aproksymacji: potrzebna poprawka nie ma kształtu sigmoidy.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Jeszcze większy zbiór kalibracyjny.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Więcej danych zmniejsza błąd estymacji, a ten przy dwóch parametrach jest już znikomy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Skalowanie temperaturą.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ma tylko jeden parametr, więc tym bardziej nie opisze takiego kształtu.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Bogatsza rodzina funkcji, na przykład regresja izotoniczna.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zmiana progu decyzyjnego.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Próg zmienia decyzje, a krzywa kalibracji od niego nie zależy.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/10-niepewnosc-oceny</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 10, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Log-loss policzony na 500 obserwacjach ma błąd standardowy 0,04. Co trzeba zrobić, żeby zmniejszyć go do 0,01?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Zebrać około 8000 obserwacji testowych.&lt;/p&gt;
&lt;p&gt;Błąd jest odwrotnie proporcjonalny do pierwiastka z liczebności, więc cztery razy mniejszy wymaga 16 razy więcej danych.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Zebrać około 2000 obserwacji testowych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Cztery razy więcej danych zmniejsza błąd tylko o połowę.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zwiększyć 16 razy liczbę losowań w bootstrapie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Poznamy wtedy błąd standardowy dokładniej, ale on sam się nie zmieni.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Powielić każdy wiersz 16 razy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Kopie nie są niezależne. Wzór pokaże mniejszą liczbę, ale będzie ona fałszywa.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Zebrać około 8000 obserwacji testowych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 10, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Na tym samym zbiorze testowym model A ma AUC z przedziałem ufności [0,78; 0,84], a model B [0,81; 0,87]. Co z tego wynika dla ich porównania?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Niewiele, bo potrzebny jest przedział dla różnicy.&lt;/p&gt;
&lt;p&gt;Błędy obu ocen są powiązane. Różnica może być wyraźna, choć osobne przedziały na siebie zachodzą.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Niewiele, bo potrzebny jest przedział dla różnicy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Różnica mieści się w szumie, bo przedziały mają część wspólną.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ta reguła pomija to, że łatwiejszy zbiór pomaga obu modelom naraz.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model B jest na pewno lepszy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wyższy wynik w próbie może być dziełem przypadku. Z tych liczb nie odczytamy błędu różnicy.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 10, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Test DeLonga dał wartość p równą 0,30, a przedział dla różnicy AUC to [−0,02; 0,06]. Który wniosek jest uprawniony?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Dane nie rozstrzygają, który model jest lepszy.&lt;/p&gt;
&lt;p&gt;Są zgodne i z tym, że pierwszy model jest trochę gorszy, i z tym, że jest sporo lepszy.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Modele są równie dobre.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Test nie wykazał różnicy, ale też jej nie wykluczył. Przewaga 0,05 też mieści się w przedziale.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Modele są równie dobre z prawdopodobieństwem 30%.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wartość p liczy się przy założeniu, że są równie dobre. Nie mówi, jak prawdopodobne jest to założenie.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Dane nie rozstrzygają, który model jest lepszy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Pierwszy model jest lepszy z prawdopodobieństwem 70%.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dopełnienie wartości p nie jest prawdopodobieństwem żadnej hipotezy.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 10, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Który zbiór testowy pozwoli najdokładniej zmierzyć AUC typowego modelu?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 300 obserwacji pozytywnych i 1000 negatywnych&lt;/p&gt;
&lt;p&gt;O dokładności AUC decyduje przede wszystkim liczebność rzadszej klasy, a ta jest tu największa.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>30 obserwacji pozytywnych i milion negatywnych</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wynik zależy od tego, które 30 obserwacji pozytywnych trafiło do zbioru, a negatywne tego nie zmienią.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>300 obserwacji pozytywnych i 1000 negatywnych</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>100 obserwacji pozytywnych i 100 negatywnych</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Równowaga klas sama nie pomaga. Obie są tu mniej liczne niż w najlepszym zbiorze.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Milion obserwacji pozytywnych i 30 negatywnych</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Liczy się klasa rzadsza, bez względu na to, jak się nazywa.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 10, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Pięcioczęściową walidację krzyżową powtórzono 20 razy na tych samych danych. Odchylenie standardowe stu wyników podzielono przez 10 i podano jako błąd standardowy. Jaka jest ta liczba?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Za mała, bo wyniki nie są niezależne.&lt;/p&gt;
&lt;p&gt;Wszystkie pochodzą z tych samych wierszy. Powtórzenia nie usuwają przypadkowości samej próby.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Za mała, bo wyniki nie są niezależne.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Poprawna, bo każde powtórzenie miało inne ziarno tasowania.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Niezależne są tasowania, ale nie dane.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Za duża, bo należało dzielić przez 100.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Nawet dla wyników niezależnych dzieli się przez pierwiastek z ich liczby.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Poprawna, bo części są rozłączne.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Są rozłączne tylko w jednym powtórzeniu, a i tam zbiory treningowe w większości się pokrywają.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 10, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;W zbiorze testowym jest 8 chorych i wszyscy dostali wyższe wyniki niż wszyscy zdrowi. Bootstrap daje dla AUC przedział [1; 1]. Jak to rozumieć?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Próba jest za mała, żeby ten przedział coś znaczył.&lt;/p&gt;
&lt;p&gt;Bootstrap losuje tylko spośród zebranych obserwacji, więc nie pokaże trudnych przypadków, których wśród nich nie ma.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Model jest bezbłędny także w populacji.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Nawet jeśli co dziesiąty chory jest trudny, w 43% takich prób nie trafi się żaden.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Próba jest za mała, żeby ten przedział coś znaczył.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Wykonano za mało losowań i trzeba zwiększyć ich liczbę.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Każde kolejne losowanie zawierające obie klasy też da AUC równe 1.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Trzeba użyć wzoru DeLonga.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wszystkie pary są dobrze uporządkowane, więc i ten wzór da błąd równy zeru.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 10, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ W zbiorze testowym zostawiono wszystkie oszustwa i losowy 1% uczciwych transakcji. Którą miarę można na nim policzyć bez wag?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; AUC&lt;/p&gt;
&lt;p&gt;Porównuje rozkłady wyników w klasach, a losowe zmniejszenie jednej klasy ich nie zmienia.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Precyzję</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Fałszywych alarmów jest w próbie sto razy za mało, więc wyjdzie zawyżona.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Log-loss</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To średnia po obu klasach, a ich proporcje w próbie są inne niż w populacji.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>AUC</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Wyraz wolny kalibracji</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Oszustwa są w próbie dużo częstsze, więc nawet dobrze skalibrowany model będzie pozornie zaniżał ryzyko.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/11-koszty-bledow</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 11, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fałszywy alarm kosztuje 20 zł, a przeoczenie 80 zł. Prognozy są skalibrowane. Jaki próg daje najmniejszy oczekiwany koszt?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,2&lt;/p&gt;
&lt;p&gt;Przy prognozie \(20/(20 + 80)\) obie decyzje kosztują średnio po 16 zł.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,25</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Iloraz kosztów to szansa odpowiadająca progowi, a nie sam próg.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,8</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Drogie przeoczenia wymagają częstszych alarmów, a więc progu niskiego.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,2</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,5</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ten próg daje najmniej pomyłek, ale nie uwzględnia ich kosztów.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 11, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Dwie kliniki mają te same koszty pomyłek, a każda ma model skalibrowany na własnych pacjentach. W pierwszej choruje 2% badanych, w drugiej 20%. Jakie progi powinny stosować?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Takie same, bo próg zależy tylko od kosztów.&lt;/p&gt;
&lt;p&gt;Częstość choroby tkwi już w skalibrowanych prognozach. Prognoza 0,1 znaczy w obu klinikach to samo.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Pierwsza powinna stosować niższy, bo choroba jest tam rzadsza.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Częstość zostałaby wtedy uwzględniona drugi raz. Alarmów będzie tam mniej i tak ma być.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Każda powinna przyjąć próg równy częstości choroby u siebie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Częstości klasy nie ma we wzorze na próg, bo uwzględnia ją już sama prognoza.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Pierwsza powinna stosować wyższy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dla pacjenta o danej prognozie rachunek kosztów jest w obu klinikach ten sam.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Takie same, bo próg zależy tylko od kosztów.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 11, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model ma bardzo dobre AUC, ale wszystkie jego prognozy są mocno zawyżone. Stosujemy próg \(c_\mathrm{FP}/(c_\mathrm{FP} + c_\mathrm{FN})\). Czego się spodziewać?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Zbyt wielu alarmów.&lt;/p&gt;
&lt;p&gt;Próg przekroczą także obserwacje, których prawdziwe prawdopodobieństwo leży poniżej niego. Pomoże kalibracja albo dobranie progu.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Zbyt wielu alarmów.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Najmniejszego możliwego kosztu, bo ranking jest dobry.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ranking mówi, kogo wskazać najpierw, ale nie gdzie się zatrzymać.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zbyt wielu przeoczeń.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zawyżone prognozy przekraczają próg częściej, a nie rzadziej.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Spadku AUC po zmianie progu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; AUC od progu nie zależy.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 11, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Wśród 200 pacjentów próg 0,1 daje 20 alarmów prawdziwych i 90 fałszywych. Ile wynosi korzyść netto?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,05&lt;/p&gt;
&lt;p&gt;Fałszywy alarm waży \(0{,}1/0{,}9 = 1/9\), więc wychodzi \((20 - 10)/200\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,10</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To same alarmy prawdziwe, bez potrącenia za fałszywe.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,05</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>−0,35</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Alarmy odejmuje się jeden za jeden tylko przy progu 0,5.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,055</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wagą fałszywego alarmu jest szansa \(t/(1 - t)\), a nie sam próg.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 11, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Krzywa decyzyjna modelu leży najwyżej przy progu 0,01. Czy to znaczy, że należy wybrać ten próg?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Nie, próg wynika z kosztów, a krzywa porównuje strategie.&lt;/p&gt;
&lt;p&gt;Każdy próg to inny stosunek kosztów. Porównujemy krzywe przy tym samym progu, a nie punkty jednej krzywej.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Tak, bo korzyść netto należy maksymalizować.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przy ustalonych kosztach tak. Przy niskim progu jest ona duża, bo fałszywe alarmy mają znikomą wagę.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Tak, o ile model jest skalibrowany.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Krzywa modelu skalibrowanego też opada, gdy próg rośnie.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Nie, próg wynika z kosztów, a krzywa porównuje strategie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nie, należy wybrać próg, przy którym model najbardziej wyprzedza decyzje stałe.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tam model przydaje się najbardziej, ale twoje koszty od tego się nie zmienią.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 11, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Spośród stu progów wybrano najtańszy na zbiorze testowym i podano jego koszt z tego samego zbioru. Jak ta liczba ma się do kosztu na nowych danych?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Jest przeciętnie za niska.&lt;/p&gt;
&lt;p&gt;Wygrał próg, któremu przypadek na tym zbiorze najbardziej sprzyjał.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Jest przeciętnie za niska.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Przeciętnie w niego trafia, bo model nie uczył się na tych wierszach.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Próg jest częścią reguły decyzyjnej, a dobrano go właśnie na nich.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jest przeciętnie za wysoka.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Minimum z wielu niedokładnych ocen jest średnio zaniżone.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Przeciętnie w niego trafia, bo to jeden parametr.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Jeden parametr też dopasowuje się do szumu, zwłaszcza w małej próbie.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 11, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Prognozy są skalibrowane w całej populacji. Każdy klient dostaje własny próg, wyliczony z kwoty kredytu. Czy decyzje muszą być średnio co najmniej tak tanie jak udzielanie wszystkim?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Nie, zapewniłaby to dopiero kalibracja przy każdej kwocie.&lt;/p&gt;
&lt;p&gt;Ryzyko może być zawyżone dla dużych kwot i zaniżone dla małych, a w średniej się zgadzać.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Tak, kalibracja zawsze to zapewnia.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zapewnia to przy kosztach takich samych dla wszystkich klientów.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Nie, zapewniłaby to dopiero kalibracja przy każdej kwocie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Tak, jeśli AUC przekracza 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; AUC nie zależy ani od kwot, ani od tego, czy prognozy zgadzają się z częstościami.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nie, bo progi muszą być równe.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dla prawdziwych prawdopodobieństw uwzględniających kwotę osobne progi są najlepszą regułą.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/12-rzadkie-klasy</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 12, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Oszustwem jest 1% transakcji. Skalibrowany model o AUC 0,85 nie daje żadnej prognozy powyżej 0,5. Od czego zacząć, żeby wykrywał oszustwa?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Od progu wynikającego z kosztów albo budżetu.&lt;/p&gt;
&lt;p&gt;Ranking i prognozy są dobre. Brak alarmów wynika z progu, który zakłada równe koszty pomyłek.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Od SMOTE, bo model widział za mało oszustw, żeby je rozpoznać.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; AUC pokazuje, że je rozpoznaje, a sztuczne punkty nie są nowymi danymi.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Od wyrównania klas w zbiorze testowym.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zmieni się ocena, a nie model, i będzie dotyczyć populacji, która nie istnieje.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Od ponownej kalibracji.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Model jest już skalibrowany. Niskie prognozy zgadzają się z częstościami.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Od progu wynikającego z kosztów albo budżetu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 12, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Klasa pozytywna ma częstość 10%. Regresja logistyczna wyuczona na klasach wyrównanych podaje prognozę 0,9. Ile wynosi ona po korekcie częstości?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,5&lt;/p&gt;
&lt;p&gt;Szansę 9 mnożymy przez 1/9 i dostajemy szansę 1, czyli prawdopodobieństwo 0,5.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,18</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przez iloraz częstości pomnożono tu prawdopodobieństwo, a korekta działa na szansach.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,5</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,09</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Iloczyn prognozy i częstości nie przekroczyłby 0,1 nawet dla przypadku pewnego.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,9</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wyrównanie zawyża szanse dziewięciokrotnie, więc prognozy nie można brać dosłownie.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 12, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Do regresji logistycznej dodano &lt;code&gt;class_weight=&amp;quot;balanced&amp;quot;&lt;/code&gt;, gdy klasa pozytywna stanowiła 3% danych. Która miara najpewniej prawie się nie zmieni?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; AUC&lt;/p&gt;
&lt;p&gt;Wagi dodają do logitów w przybliżeniu stałą, a to nie zmienia rankingu.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>AUC</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Log-loss</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prognozy zostaną wielokrotnie zawyżone, więc log-loss wyraźnie wzrośnie.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Czułość przy progu 0,5</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zawyżone prognozy znacznie częściej przekraczają próg, więc czułość wzrośnie.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Średnia prognoza</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wzrośnie z około 3% do kilkudziesięciu procent.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 12, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Całą tabelę wyrównano metodą SMOTE, a potem las oceniono walidacją krzyżową. AUC wzrosło z 0,72 do 0,98. Co jest najbardziej prawdopodobną przyczyną?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Odłożone części zawierają sztuczne punkty.&lt;/p&gt;
&lt;p&gt;Sztuczne punkty leżą między prawdziwymi, więc las łatwo je rozpoznaje. SMOTE musi być krokiem potoku.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Las wreszcie nauczył się rzadkiej klasy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Na to wskazywałaby dopiero ocena na prawdziwych wierszach, których nie użyto w metodzie SMOTE.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>AUC zawsze rośnie, gdy klasy w zbiorze testowym są równoliczne.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; AUC od samych proporcji klas nie zależy.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Odłożone części zawierają sztuczne punkty.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Użyto za mało części.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wyciek nastąpił przed podziałem, więc żadna liczba części go nie usunie.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 12, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Wśród 2000 klientów 100 zrezygnuje z umowy. Dzwonimy do 200 z najwyższymi prognozami i jest wśród nich 40 rezygnujących. Ile wynosi lift?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 4&lt;/p&gt;
&lt;p&gt;Dzwoniąc do 10% klientów, znajdujemy 40% rezygnujących, czyli cztery razy więcej niż przy wyborze losowym.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,4</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To czułość. Trzeba ją jeszcze podzielić przez odsetek sprawdzonych.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,2</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To precyzja. Lift to czułość podzielona przez odsetek sprawdzonych.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>4</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>8</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Czułość dzieli się przez odsetek sprawdzonych, a nie przez częstość klasy.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 12, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Przeoczenie kosztuje 9 razy więcej niż fałszywy alarm. Regresję logistyczną wyuczono z wagą 9 dla klasy pozytywnej, a do jej prognoz zastosowano próg 0,1. Jaki będzie skutek?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Za dużo alarmów, bo koszty uwzględniono dwa razy.&lt;/p&gt;
&lt;p&gt;Waga i próg robią to samo, więc razem odpowiadają stosunkowi kosztów 81 do 1. Przy tej wadze właściwy jest próg 0,5.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Najtańsze decyzje, bo i waga, i próg zgadzają się z kosztami.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wzór na próg wymaga prognoz skalibrowanych, a waga je zawyżyła.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Za mało alarmów.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Waga podnosi prognozy, a niski próg dodatkowo ułatwia alarm.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Te same decyzje co bez wag przy progu 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Obie zmiany działają w tę samą stronę, więc się nie znoszą.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Za dużo alarmów, bo koszty uwzględniono dwa razy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 12, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Do uczenia zachowano wszystkie oszustwa, a z uczciwych transakcji tylko te na wysokie kwoty. Czy korekta częstości przywróci prawdziwe ryzyko?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Nie, bo zmienił się rozkład cech w klasie negatywnej.&lt;/p&gt;
&lt;p&gt;Korekta dodaje do logitów stałą, a tu zmieniła się także zależność od kwoty.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Tak, jeśli znamy obie częstości.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Częstości wystarczają, gdy obserwacje z każdej klasy dobrano losowo.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Nie, bo zmienił się rozkład cech w klasie negatywnej.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Tak, jeśli danych jest bardzo dużo.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Większa próba zmniejsza szum, ale nie usuwa skutków nielosowego doboru.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nie, bo korekta dotyczy tylko wag klas.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dotyczy też losowego podpróbkowania, które zmienia wyłącznie częstość klasy.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/13-zbiory-predykcyjne</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 13, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Zbiór kalibracyjny ma 24 obserwacje, a żądane pokrycie to 90%. Która z miar niezgodności, licząc od najmniejszej, jest granicą?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Miara numer 23.&lt;/p&gt;
&lt;p&gt;Liczymy \(25 \cdot 0{,}9 = 22{,}5\) i zaokrąglamy w górę.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Miara numer 22.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Daje pokrycie \(22/25\), czyli za małe. We wzorze stoi \(n + 1\), bo nowa obserwacja też zajmuje miejsce.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Miara numer 3.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak nisko leży tylko mała część miar, więc zbiory rzadko zawierałyby prawdziwą klasę.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Miara numer 23.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Miara numer 24.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Gwarancja byłaby spełniona, ale zbiory większe, niż trzeba.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 13, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Miarą niezgodności jest jeden minus prognoza, a granica wynosi 0,8. Trzy klasy mają prognozy 0,6; 0,25 i 0,15. Co zawiera zbiór predykcyjny?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Dwie pierwsze klasy.&lt;/p&gt;
&lt;p&gt;Ich miary to 0,4 i 0,75. Trzecia ma 0,85 i przekracza granicę.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Nic.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Z granicą porównujemy miary, a nie same prognozy.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Dwie pierwsze klasy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Tylko pierwszą klasę.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Do zbioru wchodzi każda klasa, której miara nie przekracza granicy, nie tylko najlepsza.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Wszystkie trzy klasy, bo każda prognoza jest mniejsza od 0,8.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Mała prognoza oznacza dużą niezgodność.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 13, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Dla dobrego i dla słabego modelu poprawnie zbudowano zbiory o pokryciu 90%. Czym będą się zwykle różnić?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Słaby model da większe zbiory.&lt;/p&gt;
&lt;p&gt;Pokrycie wynika z konstrukcji, ale przy słabszym modelu trzeba do tego więcej klas w zbiorze.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Słaby model da większe zbiory.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Słaby model nie osiągnie żądanego pokrycia.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dowód gwarancji nie wymaga żadnych założeń o jakości modelu.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Niczym.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Pokrycie jest takie samo, ale zbiory słabszego modelu zawierają zwykle więcej klas.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 13, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Choruje 3% badanych. Zbiory ze wspólną granicą mają pokrycie 95%. Co wiadomo o pokryciu wśród chorych?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Może wynosić nawet zero.&lt;/p&gt;
&lt;p&gt;Wszyscy chorzy mieszczą się w dozwolonych 5% pomyłek.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Wynosi co najmniej 95%.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To wymagałoby osobnej granicy dla chorych.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Wynosi około 92%.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Częstości klasy nie odejmuje się od pokrycia. Pomyłki mogą się skupić w jednej klasie.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zbliża się do 95%, gdy przybywa danych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Więcej danych zmniejsza rozrzut granicy, ale gwarancja nadal dotyczy średniej.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Może wynosić nawet zero.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 13, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Która zmiana odbiera zbiorom predykcyjnym gwarancję pokrycia?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Wyznaczenie granicy na wierszach treningowych.&lt;/p&gt;
&lt;p&gt;Model uczył się na tych wierszach, więc ich miary nie są wymienialne z miarami nowych obserwacji.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Użycie modelu, którego prognozy są zbyt pewne.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Granica dostosuje się do skali jego prognoz.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Wyznaczenie granicy na wierszach treningowych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zmniejszenie zbioru kalibracyjnego.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wzrośnie rozrzut pokrycia, ale średnia pozostanie nie mniejsza od żądanej.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 13, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Granicę dla pokrycia 90% wyznaczono z 20 obserwacji. Na ogromnym zbiorze testowym z tej samej populacji pokrycie wyszło 83%. Co z tego wynika?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Może to być zwykły skutek małego zbioru kalibracyjnego.&lt;/p&gt;
&lt;p&gt;Gwarancja dotyczy średniej po zbiorach kalibracyjnych, a przy tak małym zbiorze rozrzut pokrycia jest duży.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Obserwacje na pewno nie są wymienialne.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Takie pokrycie zdarza się często także przy niezależnym losowaniu.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model jest źle skalibrowany.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Rozkład pokrycia nie zależy od jakości ani kalibracji modelu.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>To szum zbioru testowego.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przy ogromnym zbiorze testowym ten szum jest znikomy. Losowa jest sama granica.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Może to być zwykły skutek małego zbioru kalibracyjnego.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/14-grupy-i-dryf</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 14, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model podaje wszystkim prognozę 0,2. W jednej połowie populacji choruje 10% osób, a w drugiej 30%. Co można powiedzieć o jego kalibracji?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Jest skalibrowany ogółem, ale nie w grupach.&lt;/p&gt;
&lt;p&gt;Ogółem choruje 20%, a przeciwne błędy w grupach się znoszą.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Jest skalibrowany w grupach, bo wszystkich traktuje tak samo.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Równa prognoza nie oznacza tu równego ryzyka.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Jest skalibrowany ogółem, ale nie w grupach.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nie jest skalibrowany ogółem.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wśród wszystkich osób z prognozą 0,2 choruje dokładnie 20%.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 14, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model jest skalibrowany w dwóch grupach o różnej częstości klasy. Przy wspólnym progu ma w nich różny FPR. Co z tego wynika?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Tak może być nawet przy prawdziwych prawdopodobieństwach.&lt;/p&gt;
&lt;p&gt;Grupy mają różne rozkłady ryzyka. Czy taki skutek jest do przyjęcia, to osobne pytanie.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Kalibrację zmierzono błędnie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Kalibracja w grupach nie pociąga za sobą równych błędów.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Różnica zniknie po usunięciu z modelu cechy oznaczającej grupę.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Inne cechy zwykle niosą tę samą informację.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model jest sprawiedliwy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Spełnia jedno z kilku kryteriów, a koszty pomyłek nadal rozkładają się nierówno.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Tak może być nawet przy prawdziwych prawdopodobieństwach.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 14, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Chorych jest trzy razy więcej niż dawniej, ale rozkład wyników badań nie zmienił się ani u chorych, ani u zdrowych. Która miara starego modelu pozostanie taka sama?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; AUC.&lt;/p&gt;
&lt;p&gt;Zależy tylko od rozkładów prognoz w obu klasach.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>AUC.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Precyzja.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Rośnie, gdy przybywa chorych.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Średnia prognoza.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wzrośnie, choć słabiej niż częstość choroby.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Log-loss.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zmieniają się udziały klas w średniej, a prognozy stają się za niskie.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 14, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Rozkład cech i prognoz nie zmienił się od roku. Nowych etykiet nie zbierano. Co wiadomo o jakości modelu?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Mogła się pogorszyć bez żadnego śladu.&lt;/p&gt;
&lt;p&gt;Zmiana zależności etykiety od cech jest widoczna dopiero w etykietach.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Jest taka jak przed rokiem.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Te same cechy mogą dziś oznaczać inne ryzyko.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Pokaże ją średnia prognoza, do której nie potrzeba etykiet.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prognozy się nie zmieniły, więc ich średnia też nie, nawet jeśli model przestał działać.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Mogła się pogorszyć bez żadnego śladu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 14, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model dał 400 klientom prognozę 0,1. Złych kredytów było 58. O ile odchyleń standardowych to więcej, niż wynika z prognoz?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; O 3.&lt;/p&gt;
&lt;p&gt;Oczekiwano 40, a odchylenie to \(\sqrt{400 \cdot 0{,}1 \cdot 0{,}9} = 6\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>O 3.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>O 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To nadwyżka podzielona przez wariancję, a nie przez jej pierwiastek.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>O 18.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To sama nadwyżka, liczona w kredytach.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>O 1,45.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To iloraz liczby zaobserwowanej i oczekiwanej.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 14, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Po dryfie cech chcemy oszacować nowy log-loss ze starych danych z wagami ważności. Kiedy to się nie uda?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Gdy pojawili się klienci, jakich w starych danych nie było.&lt;/p&gt;
&lt;p&gt;Żadna waga nie zastąpi obserwacji z obszaru, w którym stara gęstość jest zerem.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Gdy model jest źle skalibrowany.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ważenie szacuje stratę dowolnego ustalonego modelu, także złego.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Gdy nie mamy nowych etykiet.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Do wyznaczenia wag wystarczają stare i nowe cechy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Gdy zmieniła się częstość klasy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dryf cech zwykle ją zmienia. Ważne jest to, że nie zmienia ryzyka przy danych cechach.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Gdy pojawili się klienci, jakich w starych danych nie było.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/15-projekt</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 15, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Które ustalenie powinno zapaść przed obejrzeniem wyników testowych?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Wybór głównej miary.&lt;/p&gt;
&lt;p&gt;Spośród wielu miar po fakcie łatwo wybrać tę, której przypadek sprzyjał.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Wybór głównej miary.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Treść zalecenia.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zalecenie ma wynikać z oceny, a nie ją poprzedzać.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Żadne, jeśli model nie uczył się na zbiorze testowym.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wybieranie miary, progu albo grup według wyników też jest korzystaniem ze zbioru testowego.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 15, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model ma AUC 0,85, ale gorszy log-loss niż prognoza stała. Od czego zacząć naprawę?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Od kalibracji na osobnych danych.&lt;/p&gt;
&lt;p&gt;Ranking jest dobry, więc stratę podnoszą źle wyskalowane prognozy.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Od zmiany progu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Log-loss od progu nie zależy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Od wyrównania klas w zbiorze treningowym.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wyrównanie zwykle jeszcze bardziej oddala prognozy od częstości.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Od kalibracji na osobnych danych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Od wyrzucenia modelu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Model dobrze rozróżnia klasy, a to trudniej uzyskać niż kalibrację.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 15, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Nowy model oszczędza średnio 3 zł na kliencie, z przedziałem ufności od −1 do 7 zł. Który wniosek jest poprawny?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Dane dopuszczają i sporą oszczędność, i małą stratę.&lt;/p&gt;
&lt;p&gt;Przedział pokazuje, jakich wartości ta próba nie wyklucza.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Modele są równie dobre.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przedział obejmuje zero, ale także oszczędność kilku złotych.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Dane dopuszczają i sporą oszczędność, i małą stratę.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nowy model daje niższy oczekiwany koszt.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak wyszło w tej próbie, ale przedział obejmuje zero.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Trzeba powtarzać podział danych, aż przedział ominie zero.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wybieranie podziału według wyniku odbiera przedziałowi znaczenie.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 15, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Czego nie da się sprawdzić, mając tylko plik z etykietami i prognozami?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Czy model uczył się na tych wierszach.&lt;/p&gt;
&lt;p&gt;Trzeba znać historię danych. Wyciek wygląda w pliku jak dobry model.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Czy prognozy są średnio za wysokie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wystarczy porównać ich średnią z częstością klasy.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Czy model uczył się na tych wierszach.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Czy przy danych kosztach pomyłek model daje niższy koszt niż decyzje stałe.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Koszt wynika z etykiet, prognoz i macierzy kosztów.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 15, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Każdy wiersz zbioru testowego omyłkowo powtórzono dziewięć razy. Co stanie się z AUC i jego przedziałem ufności?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; AUC się nie zmieni, a przedział będzie mniej więcej trzy razy węższy.&lt;/p&gt;
&lt;p&gt;Wzór zakłada niezależne wiersze, więc niepewność będzie zaniżona.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Nic się nie zmieni.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Informacji nie przybyło, ale wzór na błąd standardowy traktuje kopie jak nowe obserwacje.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>AUC się nie zmieni, a przedział będzie mniej więcej dziewięć razy węższy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Błąd standardowy jest odwrotnie proporcjonalny do pierwiastka z liczby wierszy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>AUC wzrośnie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Odsetek dobrze uporządkowanych par pozostaje ten sam.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>AUC się nie zmieni, a przedział będzie mniej więcej trzy razy węższy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 15, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Kredytów udziela obecny model, a prognozy nowego są tylko zapisywane. Czego bank nie zmierzy, nawet po wielu latach?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Jak spłacaliby klienci, którym odmawia tylko obecny model.&lt;/p&gt;
&lt;p&gt;Nie dostają kredytu, więc ich etykiety nie powstają.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Jak spłacaliby klienci, którym odmawia tylko obecny model.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jak spłacają klienci, którym odmówiłby tylko nowy model.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Obecny model udziela im kredytu, więc ich etykiety poznamy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jak często oba modele podejmują różne decyzje.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Do tego wystarczą same prognozy.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/16-co-laczy-miary</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 16, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Prognoza wynosi 0,4, a obserwacja okazała się pozytywna. Ile wynosi strata elementarna odbiorcy o progu 0,7?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,3&lt;/p&gt;
&lt;p&gt;Odbiorca nie podjął działania, a przeoczenie kosztuje go \(1 - t\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>0,3</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,7</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle kosztowałby go fałszywy alarm, a tu alarmu nie było.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,6</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Strata elementarna zależy od prognozy tylko przez decyzję, a nie przez odległość od etykiety.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zero dostają odbiorcy o progach poniżej prognozy, bo to oni podjęli działanie.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 16, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model A ma niższy wskaźnik Briera niż model B, ale wyższy log-loss. Co wynika z tego dla ich diagramów Murphy’ego?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Każdy z modeli jest tańszy przy pewnych progach.&lt;/p&gt;
&lt;p&gt;Obie miary to pola pod diagramem z dodatnimi wagami. Gdyby jedna krzywa nigdzie nie leżała wyżej, byłyby zgodne.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Krzywa modelu A leży niżej przy wszystkich progach.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wtedy model A miałby także niższy log-loss.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Każdy z modeli jest tańszy przy pewnych progach.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Pola pod obiema krzywymi są równe.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Pole to połowa wskaźnika Briera, więc model A ma je mniejsze.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nic, bo log-loss nie zależy od decyzji.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Log-loss to pole pod diagramem pomnożonym przez wagę \(1/(t(1 - t))\).</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 16, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Pewien wynik modelu ma w populacji najwyższą krzywą ROC, jaką można uzyskać z danych cech. Co wiadomo o jego kalibracji?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Może być dowolnie zła.&lt;/p&gt;
&lt;p&gt;Każda ściśle rosnąca funkcja prawdziwego prawdopodobieństwa ma tę samą krzywą ROC.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Jest idealna, na mocy lematu Neymana–Pearsona.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Lemat mówi, że prawda ma najwyższą krzywą, a nie że tylko ona ją ma.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Musi być zła, bo ranking poprawia się kosztem kalibracji.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prawdziwe prawdopodobieństwo jest skalibrowane i zarazem ma najlepszy ranking.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Może być dowolnie zła.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 16, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Bok otoczki wypukłej krzywej ROC obejmuje 6 z 20 obserwacji pozytywnych i 2 z 80 negatywnych. Jaką prognozę da tym obserwacjom regresja izotoniczna dopasowana do tej próby?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,75&lt;/p&gt;
&lt;p&gt;To odsetek obserwacji pozytywnych na tym boku: 6 z 8.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,3</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To przyrost czułości, który nie uwzględnia obserwacji negatywnych.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>12</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To nachylenie boku, czyli iloraz wiarygodności. Trzeba je jeszcze pomnożyć przez szansę 1/4 i zamienić na prawdopodobieństwo.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Około 0,92</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle wychodzi z nachylenia boku przy założeniu, że klasy są równie częste.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,75</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 16, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Połowa osób ma prawdziwe prawdopodobieństwo choroby 0,2, a połowa 0,8. Model wszystkim podaje 0,5. O ile idealny kalibrator obniży oczekiwany błąd kwadratowy?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Wcale go nie obniży.&lt;/p&gt;
&lt;p&gt;Prognoza już jest skalibrowana. Lepszy model obniżyłby stratę o 0,09, ale jest to strata grupowania.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>O 0,09.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle zyskałby model odróżniający obie grupy. Kalibrator korzysta tylko z prognozy, a ta jest w obu grupach taka sama.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Wcale go nie obniży.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>O 0,16.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To strata nieredukowalna, którą ma nawet prawdziwe prawdopodobieństwo.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>O 0,25.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To cała oczekiwana strata tej prognozy.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 16, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Osoby o tej samej prognozie podzielono według płci i w obu podgrupach wyszła ta sama częstość klasy. Co wiadomo o stracie grupowania?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Ten podział jej nie ujawnił, ale może być duża.&lt;/p&gt;
&lt;p&gt;Podział daje tylko ograniczenie dolne. Ryzyko może się różnić według innej cechy.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Wynosi zero.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wewnątrz każdej podgrupy ryzyko nadal może być zróżnicowane.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jest równa błędowi kalibracji, który można zmierzyć bez cech.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To osobne składniki: każdy może być zerem, gdy drugi jest duży.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Ten podział jej nie ujawnił, ale może być duża.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 16, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Odbiorcę prognozy fałszywy alarm kosztuje 30 zł, a przeoczenie 120 zł. Jak ma on wybrać jeden z dwóch modeli, patrząc na diagram Murphy’ego?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Wziąć ten, którego krzywa leży niżej przy progu 0,2.&lt;/p&gt;
&lt;p&gt;Z jego kosztów wynika próg \(30/(30 + 120)\), a wysokość krzywej w tym miejscu to jego średnia strata.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Wziąć ten, którego krzywa leży niżej przy progu 0,2.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Wziąć ten, którego krzywa ma najniżej położony punkt.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Każdy punkt krzywej dotyczy odbiorcy o innych kosztach. Modele porównujemy w pionie, przy własnym progu.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Wziąć ten, pod którego krzywą jest mniejsze pole.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Pole uśrednia straty wszystkich odbiorców. Model lepszy średnio może być gorszy przy jednym progu.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Wziąć ten, którego krzywa leży niżej przy progu 0,25.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Próg to koszt fałszywego alarmu podzielony przez sumę obu kosztów, a nie przez koszt przeoczenia.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 16, pytanie 8</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Logity wszystkich prognoz mnożymy przez 3. Co się stanie z krzywą ROC i z diagramem Murphy’ego?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Zmienić się może tylko diagram.&lt;/p&gt;
&lt;p&gt;Ranking zostaje ten sam, ale odbiorca o ustalonym progu może teraz trafić w inny punkt krzywej ROC.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Zmienić się może tylko krzywa ROC.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Krzywa ROC zależy wyłącznie od kolejności prognoz, a mnożenie logitów przez liczbę dodatnią ją zachowuje.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Oba wykresy na pewno zostaną takie same.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Odbiorca porównuje z progiem wartość prognozy, więc część jego decyzji może się zmienić.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Zmienić się może tylko diagram.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/17-boosting</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 17, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;We wzmacnianiu gradientowym do liścia trafiło 20 obserwacji o prognozie 0,5, w tym 15 pozytywnych. Ile wynosi poprawka logitu bez regularyzacji, przed pomnożeniem przez współczynnik uczenia?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 1&lt;/p&gt;
&lt;p&gt;Suma reszt wynosi 5. Dzielimy ją przez sumę iloczynów \(p(1 - p)\), która także wynosi 5.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>1</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,25</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To średnia reszta, czyli poprawka w skali prawdopodobieństwa.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,75</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To odsetek obserwacji pozytywnych, który podałoby zwykłe drzewo.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>5</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To sama suma reszt. Żeby przeliczyć ją na przyrost logitu, trzeba ją podzielić przez sumę iloczynów \(p(1 - p)\).</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 17, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Wzmacnianie gradientowe ma na zbiorze walidacyjnym nachylenie kalibracji 1,8, a jego log-loss wciąż maleje. Co najpierw warto zrobić?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Zwiększyć liczbę drzew.&lt;/p&gt;
&lt;p&gt;Prognozy są niedostatecznie pewne, a kolejne drzewa rozsuną logity.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Wzmocnić regularyzację.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ściągnie ona prognozy jeszcze bliżej częstości klasy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zmniejszyć współczynnik uczenia.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przy tej samej liczbie drzew model odejdzie od prognozy stałej jeszcze mniej.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Zwiększyć liczbę drzew.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Włączyć wagi klas.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wagi przesuwają logity, a nie naprawiają nachylenia.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 17, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Tabela zawiera po kilkanaście wizyt każdego pacjenta, a model ma oceniać pacjentów nowych. Do wczesnego zatrzymania odłożono losowe wiersze. Czego należy się spodziewać?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Uczenie potrwa za długo, a model będzie zbyt pewny.&lt;/p&gt;
&lt;p&gt;Drzewa zapamiętują konkretnych pacjentów, co na ich odłożonych wizytach wygląda jak poprawa. Trzeba odkładać całych pacjentów.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Liczba drzew będzie dobra, bo odłożonych wierszy nie użyto do uczenia.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wiersze są inne, ale pacjenci ci sami. Zbiór walidacyjny ma różnić się od treningowego tak jak przyszłe dane.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Uczenie potrwa za długo, a model będzie zbyt pewny.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Uczenie skończy się za wcześnie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wyciek danych działa odwrotnie: strata walidacyjna maleje jeszcze wtedy, gdy u nowych pacjentów już rośnie.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 17, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Któremu modelowi skalowanie Platta najpewniej pozwoli dorównać modelowi dostrojonemu?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Temu, który ma równie dobry ranking, ale logity dwa razy za małe.&lt;/p&gt;
&lt;p&gt;Taką wadę usuwa samo pomnożenie logitów.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Temu, który ma nachylenie 1 i niższe AUC.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Skala jest już poprawna, a rankingu kalibrator nie zmieni.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Temu, który przez przeuczenie ma zbyt duże logity i wyraźnie niższe AUC.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Skalę da się naprawić, ale szum w kolejności obserwacji zostanie.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Temu, który ma równie dobry ranking, ale logity dwa razy za małe.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 17, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Wyszukiwanie ustawień według AUC wskazało wzmacnianie gradientowe z wagami, które wyrównują rzadką klasę pozytywną. Co wiadomo o jego prognozach?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Dobrze porządkują obserwacje, ale są zawyżone.&lt;/p&gt;
&lt;p&gt;Wagi podnoszą wszystkie prognozy, a AUC tego nie wykrywa, bo zależy tylko od kolejności.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Dobrze porządkują obserwacje, ale są zawyżone.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Są skalibrowane, bo metoda minimalizuje log-loss.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Z wagami minimalizuje go dla populacji, w której obie klasy są równie częste.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Mają też najmniejszy log-loss.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Model o najwyższym AUC może mieć log-loss gorszy nawet od prognozy stałej.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 17, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Klienci, którzy nie podali dochodu, nie spłacają kredytów dużo częściej niż pozostali. Prognoza wzmacniania gradientowego ma nie rosnąć z dochodem. Co zrobić z brakami?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Zostawić je w danych.&lt;/p&gt;
&lt;p&gt;Drzewo samo ustali, na którą stronę podziału je skierować, więc informacja o braku nie przepadnie.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Wstawić medianę, a drzewa same wyodrębnią tę wartość.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wymagałoby to skoku prognozy w górę przy medianie, a tego ograniczenie zakazuje.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Zostawić je w danych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Usunąć te wiersze.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Model nie nauczy się wtedy niczego o najbardziej ryzykownych klientach, a nadal będzie musiał ich oceniać.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 17, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Do naiwnego klasyfikatora Bayesa trafiła przez pomyłkę druga kopia każdej cechy. Co się zmieni?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Prognozy oddalą się od częstości klasy, a AUC się nie zmieni.&lt;/p&gt;
&lt;p&gt;Wkład cech do logitu się podwaja, co zachowuje kolejność.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Nic, bo kopie nie wnoszą informacji.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ten model zakłada, że każda kolumna wnosi nową.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Prognozy oddalą się od częstości klasy, a AUC się nie zmieni.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>AUC wzrośnie, bo model dostanie dwa razy więcej danych o każdej osobie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Kolejność obserwacji pozostaje taka sama.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 17, pytanie 8</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Dwa skalibrowane modele korzystają z różnych cech i dają różne prognozy. Jaka jest ich średnia?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Średnio poprawna, ale niedostatecznie pewna.&lt;/p&gt;
&lt;p&gt;Reszty mają średnią zero, lecz wysokie prognozy są przeciętnie za niskie, a niskie za wysokie.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Skalibrowana, bo oba składniki są skalibrowane.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Kalibracja dotyczy grup o tej samej prognozie, a średnia tworzy inne grupy niż jej składniki.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zbyt pewna, bo informację policzono dwa razy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak może działać dodawanie logitów. Średnia leży zawsze między obiema prognozami.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Średnio poprawna, ale niedostatecznie pewna.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 17, pytanie 9</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Regresja logistyczna bez regularyzacji ma na zbiorze treningowym nachylenie kalibracji równe 1. Co z tego wynika?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Nic o jakości prognoz na nowych danych.&lt;/p&gt;
&lt;p&gt;Ten warunek spełnia każda taka regresja, także przeuczona.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Nic o jakości prognoz na nowych danych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Że model nie jest przeuczony.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przeuczenie widać dopiero na nowych danych.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Że postać modelu jest poprawna i nie brakuje w nim interakcji.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Nachylenie 1 wychodzi na zbiorze treningowym także przy błędnej postaci.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/18-sieci-neuronowe</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 18, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Sieć bez regularyzacji poprawnie wskazuje już wszystkie obrazki treningowe. Jak może dalej zmniejszać stratę treningową?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Mnożąc wszystkie logity przez liczbę większą od 1.&lt;/p&gt;
&lt;p&gt;Przy poprawnych wskazaniach strata wtedy maleje i przy coraz większym mnożniku dąży do zera, choć żadna decyzja się nie zmienia.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Nie może, bo strata wynosi już zero.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zerowy jest odsetek pomyłek. Log-loss pozostaje dodatni przy każdych skończonych logitach.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Dodając tę samą liczbę do wszystkich logitów każdego obrazka.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Softmax zależy tylko od różnic logitów.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Mnożąc wszystkie logity przez liczbę większą od 1.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 18, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Między dwudziestą a setną epoką trafność sieci na zbiorze walidacyjnym się nie zmieniła, a log-loss wzrósł dwukrotnie. Co się najpewniej stało?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Pomyłek jest tyle samo, ale mają większą pewność.&lt;/p&gt;
&lt;p&gt;Logity urosły. Poprawne wskazania niewiele na tym zyskują, a strata błędnych rośnie razem z logitami.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Pomyłek jest tyle samo, ale mają większą pewność.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Sieć myli się dwa razy częściej.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wtedy spadłaby trafność. Log-loss zależy także od pewności, z jaką sieć się myli.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Sieć stała się niedostatecznie pewna i trzeba ją uczyć dłużej.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Długie uczenie powiększa logity, więc dalsze epoki tylko pogłębią tę wadę.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 18, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Dla dwóch klas sieć daje logity 6 i 0. Jaką pewność dostaniemy przy temperaturze 3?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Około 0,88&lt;/p&gt;
&lt;p&gt;Różnica logitów spada do 2, a sigmoida z 2 to około 0,88.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Około 0,33</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przez temperaturę dzieli się logity, a nie prawdopodobieństwa.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Około 0,88</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Około 0,95</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle dałoby odjęcie temperatury od logitu.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Prawie 1</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak byłoby po pomnożeniu logitów przez 3.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 18, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Człowiek opisuje zdjęcie bezbłędnie za 1 zł, a pomyłka automatu kosztuje 20 zł. Powyżej jakiej pewności skalibrowana sieć powinna odpowiadać sama?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,95&lt;/p&gt;
&lt;p&gt;Przy tej pewności oczekiwany koszt pomyłki, \(0{,}05 \cdot 20\) zł, zrównuje się z kosztem pracy człowieka.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>0,95</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,05</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To dopuszczalne prawdopodobieństwo pomyłki. Pewność jest jego dopełnieniem do jedynki.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,5</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przy takiej pewności odpowiedź automatu kosztuje średnio 10 zł, czyli dużo więcej niż praca człowieka.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 18, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Sieć ma obsłużyć dokładnie połowę obrazków, te o największej pewności. Klasy są dwie. Jak skalowanie temperaturą wpłynie na trafność obsłużonych?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Nie zmieni jej.&lt;/p&gt;
&lt;p&gt;Przy dwóch klasach zachowuje zarówno wskazania, jak i kolejność obrazków według pewności.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Podniesie ją, bo poprawia kalibrację.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Do automatu trafią te same obrazki, z tymi samymi wskazaniami.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Obniży ją.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zmienia się pewność, a nie odsetek poprawnych wskazań.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Nie zmieni jej.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 18, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Temperaturę sieci neuronowej dopasowano do zdjęć studyjnych. Co wiadomo o kalibracji tej sieci na zdjęciach z telefonu?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Trzeba ją zmierzyć od nowa.&lt;/p&gt;
&lt;p&gt;Kalibracja dotyczy określonej populacji, a ta się zmieniła.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Zostanie zachowana, choć trafność spadnie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Pewność nie musi spaść razem z trafnością.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Trzeba ją zmierzyć od nowa.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Sieć będzie niedostatecznie pewna, bo rozpozna, że zdjęcia są nietypowe.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Nic w sieci nie mierzy podobieństwa do zbioru treningowego. Logity nietypowego zdjęcia mogą się bardzo różnić między sobą.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 18, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Skalibrowana sieć rozróżnia psy, koty i konie. Pokazujemy jej zdjęcie wilka. Czego się spodziewać?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Może wskazać psa z bardzo dużą pewnością.&lt;/p&gt;
&lt;p&gt;Softmax rozdziela całe prawdopodobieństwo między znane klasy, a wilk do jednej z nich jest podobny.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Wszystkie trzy prognozy będą bliskie zera.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prognozy z softmaksu zawsze sumują się do jedynki.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Może wskazać psa z bardzo dużą pewnością.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Każda klasa dostanie około 1/3, bo sieć jest skalibrowana.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Kalibracja dotyczy populacji zbioru kalibracyjnego, a w niej wilków nie było.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 18, pytanie 8</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Klasy są dwie, a wygładzanie etykiet ma parametr 0,2. Do jakiej prognozy dąży idealnie uczona sieć tam, gdzie prawdziwe prawdopodobieństwo wynosi 0,75?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,7&lt;/p&gt;
&lt;p&gt;To \(0{,}8 \cdot 0{,}75 + 0{,}2/2\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,75</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Strata z wygładzaniem nie jest właściwa, więc jej minimum nie leży w prawdzie.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,6</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Część zabraną obu klasom trzeba jeszcze równo rozdzielić.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,9</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To cel dla pojedynczej etykiety, a sieć uśrednia cele wszystkich etykiet przy danych cechach.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,7</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 18, pytanie 9</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Każda z pięciu sieci daje obrazkowi prognozę (0,5; 0,5). Jak rozkłada się entropia zespołu?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Cała przypada na średnią entropię sieci.&lt;/p&gt;
&lt;p&gt;Prognozy są identyczne, więc niezgoda wynosi zero.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Cała przypada na niezgodę.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak byłoby, gdyby sieci były zupełnie pewne, ale wskazywały różne klasy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Po połowie na średnią entropię sieci i na ich niezgodę.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Niezgoda zależy od różnic między sieciami, a nie od odległości prognoz od 0 i 1.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Cała przypada na średnią entropię sieci.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/19-modele-jezykowe</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 19, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Słowami klas są &lt;code&gt;positive&lt;/code&gt; i &lt;code&gt;negative&lt;/code&gt;. Model językowy daje pierwszemu prawdopodobieństwo 0,03, a drugiemu 0,01. Jak opisać prognozę klasy pozytywnej?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Prognoza to 0,75, ale masa jest bardzo mała.&lt;/p&gt;
&lt;p&gt;Słowa klas mają łącznie 0,04, więc model zwykle zacząłby odpowiedź od czegoś innego.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Prognoza to 0,75, ale masa jest bardzo mała.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Prognoza to 0,03.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prawdopodobieństwo słowa trzeba podzielić przez masę obu słów.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Prognoza to 0,75 i jest tak samo wiarygodna jak przy pełnej masie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przy małej masie prognoza jest ilorazem znikomych liczb, a model nie odpowiada w oczekiwanej formie.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 19, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Słowo klasy składa się z dwóch tokenów. Pierwszy ma prawdopodobieństwo 0,4, a drugi, po pierwszym, 0,5. Jakie prawdopodobieństwo ma całe słowo?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,2&lt;/p&gt;
&lt;p&gt;Model musi wybrać oba tokeny po kolei, więc ich prawdopodobieństwa mnożymy.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,9</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dodaje się logarytmy prawdopodobieństw, a nie same prawdopodobieństwa.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,4</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Od tego samego tokenu zaczynają się także inne słowa.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,2</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 19, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model czatowy oceniono i skalibrowano. Potem ktoś ułożył nazwy klas w poleceniu alfabetycznie. Co trzeba zrobić?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Powtórzyć ocenę i kalibrację.&lt;/p&gt;
&lt;p&gt;Klasyfikatorem jest model razem z poleceniem. Sama kolejność nazw potrafi mocno zmienić prognozy.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Nic, bo sens polecenia się nie zmienił.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Model może faworyzować na przykład klasę wymienioną jako pierwsza.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Powtórzyć ocenę i kalibrację.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Sprawdzić tylko, czy masa nadal jest duża.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Duża masa znaczy, że odpowiedź ma żądaną formę, a nie że jest poprawna.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 19, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Klasy są dwie. Tekst bez treści dostaje od modelu językowego prognozę 0,8, a oceniane zdanie także 0,8. Jaką prognozę da temu zdaniu kalibracja kontekstowa?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,5&lt;/p&gt;
&lt;p&gt;Oba ilorazy, \(0{,}8/0{,}8\) i \(0{,}2/0{,}2\), są równe 1, więc po podzieleniu przez sumę każda klasa dostaje połowę.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prognozy dzielimy przez prognozy dla tekstu bez treści, a nie odejmujemy ich od siebie.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>1</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To iloraz dla jednej klasy. Trzeba go jeszcze podzielić przez sumę ilorazów obu klas.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Około 0,94</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle dałoby pomnożenie prognoz, które wzmacnia skłonność modelu, zamiast ją usuwać.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,5</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 19, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model czatowy dopisuje do odpowiedzi: „Jestem pewien na 95%”. Jak potraktować tę liczbę?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Jak wynik, który trzeba sprawdzić na etykietach.&lt;/p&gt;
&lt;p&gt;To kolejny kawałek tekstu. Może nieść informację, ale może też być prawie taki sam przy każdej odpowiedzi.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Jak prawdopodobieństwo tokenu, którym model odpowiedział.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wypisany procent nie jest odczytem z wnętrza modelu i nie musi się z tym prawdopodobieństwem zgadzać.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Jak wynik, który trzeba sprawdzić na etykietach.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jak trafność takich odpowiedzi.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak byłoby, gdyby ta liczba była skalibrowana, a tego bez etykiet nie wiadomo.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 19, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Klasy są dwie. Z poleceniem A model językowy ma trafność 0,55 i AUC 0,95, a z poleceniem B trafność 0,80 i AUC 0,86. Mamy etykiety do kalibracji. Które polecenie lepiej rokuje?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Polecenie A, po kalibracji.&lt;/p&gt;
&lt;p&gt;Ma lepszy ranking, a niska trafność wskazuje na skłonność do jednej odpowiedzi, którą kalibrator usunie.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Polecenie B, bo częściej odpowiada poprawnie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Surowa trafność miesza brak informacji ze skłonnością do jednej odpowiedzi, którą łatwo usunąć.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Oba jednakowo.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Kalibrator nie wyrówna różnicy w rankingu.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Polecenie A, po kalibracji.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 19, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model językowy ma świetne wyniki na znanym publicznym zbiorze recenzji. Dlaczego to nie wystarcza do wdrożenia?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Mógł widzieć te teksty podczas uczenia, a nasza dziedzina może być inna.&lt;/p&gt;
&lt;p&gt;Potrzebna jest ocena na własnych, nowych tekstach.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Mógł widzieć te teksty podczas uczenia, a nasza dziedzina może być inna.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Wystarcza, jeśli sami nie uczyliśmy modelu na tym zbiorze.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Publiczne teksty mogły trafić do danych, na których uczyli go autorzy, a różnica dziedzin pozostaje.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Bo modeli językowych nie da się skalibrować.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ich prognozy kalibruje się tak samo jak wyniki innych modeli.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 19, pytanie 8</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Usługa podaje tylko pięć najbardziej prawdopodobnych tokenów. Ostatni z nich ma prawdopodobieństwo 0,02, a razem mają 0,9. Słowa klasy &lt;code&gt;no&lt;/code&gt;, które jest jednym tokenem, na liście nie ma. Co wiadomo o jego prawdopodobieństwie?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Wynosi najwyżej 0,02.&lt;/p&gt;
&lt;p&gt;Gdyby było większe, ten token znalazłby się na liście.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Wynosi najwyżej 0,02.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Wynosi zero.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Lista jest tylko ucięta. Zero dałoby przy pomyłce nieskończony log-loss.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Wynosi 0,1, czyli całą resztę.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Reszta rozkłada się na wszystkie tokeny spoza listy, a żaden z nich nie wyprzedza ostatniego na liście.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 19, pytanie 9</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Usługa z modelem językowym zawsze zwraca samo najbardziej prawdopodobne słowo. Co da zadanie jej tego samego pytania sto razy?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Nic ponad jedną odpowiedź.&lt;/p&gt;
&lt;p&gt;Odsetek odpowiedzi szacuje prognozę tylko wtedy, gdy są one losowane z rozkładu modelu.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Prognozę o błędzie standardowym najwyżej 0,05.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak byłoby przy stu niezależnych losowaniach.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Nic ponad jedną odpowiedź.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Dowód, że model jest pewny.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tę samą odpowiedź dostaniemy przy prognozie 0,51 i przy 0,99.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 19, pytanie 10</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Zdanie ocenia pozytywnie 70% ludzi, a model podaje 0,7. Jaką etykietę ta prognoza opisuje poprawnie?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Głos jednej losowej osoby.&lt;/p&gt;
&lt;p&gt;Taki głos jest pozytywny z prawdopodobieństwem 0,7.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Werdykt większości ze stu osób.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ten będzie pozytywny niemal na pewno.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Każdą, bo kalibracja jest własnością samego modelu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Kalibracja zależy także od tego, jak powstaje etykieta.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Głos jednej losowej osoby.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/20-model-w-czasie</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 20, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model ma przewidywać przy przyjęciu do szpitala, czy pacjent wróci w ciągu miesiąca. Która cecha jest wyciekiem danych?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Długość obecnego pobytu.&lt;/p&gt;
&lt;p&gt;W chwili przyjęcia nie jest znana, choć w tabeli historycznej ją mamy.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Liczba wcześniejszych pobytów.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Jest silnie związana z wynikiem, ale znana w chwili prognozy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Dzień tygodnia przyjęcia.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dotyczy czasu, lecz nie pochodzi z przyszłości.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Długość obecnego pobytu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 20, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Kredyt uznajemy za dobry albo zły po 12 miesiącach. Symulujemy wdrożenie modelu 1 stycznia 2024 roku. Które kredyty mogą trafić do uczenia?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Udzielone do końca 2022 roku.&lt;/p&gt;
&lt;p&gt;Tylko dla nich minął już cały okres obserwacji.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Udzielone do końca 2023 roku.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wyniki większości kredytów z 2023 roku nie były jeszcze znane.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Udzielone do końca 2022 roku.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Udzielone do końca 2022 roku oraz te z 2023, które już okazały się złe.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dodalibyśmy same złe kredyty, bez dobrych z tego samego okresu, i zawyżyli ryzyko.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 20, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Alarm, który traktuje zamówienia jak niezależne, powinien odzywać się raz na rok. Tymczasem odzywa się co trzeci dzień, w obie strony, i to także w okresie, z którego pochodzi model. Co to najpewniej oznacza?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Na zamówienia z jednego dnia działają wspólne przyczyny.&lt;/p&gt;
&lt;p&gt;Ich reszty odchylają się razem, więc za jedną obserwację trzeba uznać cały okres.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Na zamówienia z jednego dnia działają wspólne przyczyny.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model co kilka dni trwale się psuje i trzeba go uczyć od nowa.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Trwała zmiana dawałaby długą serię odchyleń w jedną stronę.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zamówień w jednym dniu jest za mało.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Więcej zamówień pogorszy sprawę: zakładany szum średniej zmaleje, a wspólne odchylenie dnia zostanie.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 20, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Granicę alarmu dla monitora wyznaczono z symulacji niezależnych tygodni. W rzeczywistości średnie reszty sąsiednich tygodni są do siebie podobne. Jaki będzie skutek?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Fałszywych alarmów będzie więcej, niż założono.&lt;/p&gt;
&lt;p&gt;Ciągi tygodni o tym samym znaku reszty powstają wtedy same z siebie, więc potrzebna jest wyższa granica.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Fałszywych alarmów będzie mniej, bo reszty zmieniają się łagodniej.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Właśnie łagodne, długie wahania wyglądają dla monitora jak trwała zmiana.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Fałszywych alarmów będzie więcej, niż założono.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Żaden, bo statystyka \(t\) dzieli przez rozrzut.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dzięki temu nie ma znaczenia wielkość wahań, ale ich podobieństwo w sąsiednich tygodniach nadal je ma.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 20, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Etykiety jeszcze nie nadeszły, więc trafność szacujemy z samych prognoz modelu, który przy wdrożeniu był skalibrowany. Której zmiany to oszacowanie nie pokaże?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Te same cechy oznaczają teraz inne ryzyko.&lt;/p&gt;
&lt;p&gt;Przy dryfie pojęcia prognozy wyglądają jak dawniej, a przestaje obowiązywać kalibracja, na której oszacowanie się opiera.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Te same cechy oznaczają teraz inne ryzyko.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Przybyło przypadków trudnych, o prognozach bliskich 0,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To widać w samych prognozach: oczekiwana trafność spadnie.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Przybyło przypadków o prognozach bliskich 0.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To także widać w prognozach: oczekiwana trafność wzrośnie.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 20, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Tygodniowe średnie reszty modelu mają wartość oczekiwaną zero i są od siebie niezależne. Co da dodawanie co tydzień poprawki z tygodnia poprzedniego?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Pogorszy prognozy.&lt;/p&gt;
&lt;p&gt;Do bieżącego błędu dojdzie niezależny od niego błąd poprzedni.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Poprawi prognozy, bo korzysta z najświeższych danych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Świeże dane pomagają tylko wtedy, gdy mówią coś o następnym tygodniu.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nic, bo poprawki średnio się znoszą.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Znoszą się w średniej prognozie, ale każda z nich zwiększa oczekiwaną stratę.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Pogorszy prognozy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 20, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Monitor zakłada niezależność tygodni. Po wielokrotnym potasowaniu prawdziwych tygodni daje tyle fałszywych alarmów, ile powinien. Co z tego wynika?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Nie wiadomo, ile ich da przy prawdziwej kolejności tygodni.&lt;/p&gt;
&lt;p&gt;Tasowanie niszczy podobieństwo sąsiednich tygodni, czyli narzuca niezależność, którą należało sprawdzić.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Granica alarmu jest dobra, bo sprawdzono ją na prawdziwych danych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prawdziwe są wartości, ale nie ich kolejność, a od niej zależą fałszywe alarmy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Tygodnie są niezależne.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Po potasowaniu tak samo wypadłyby tygodnie o silnej autokorelacji.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Nie wiadomo, ile ich da przy prawdziwej kolejności tygodni.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 20, pytanie 8</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Mamy 50 niezależnych dni po 101 obserwacji, z korelacją 0,08 wewnątrz dnia. Ile razy błąd standardowy średniej jest większy niż przy niezależności?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 3 razy&lt;/p&gt;
&lt;p&gt;Efekt schematu to \(1 + 100 \cdot 0{,}08 = 9\), a błąd standardowy rośnie jak jego pierwiastek.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>9 razy</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle razy rośnie wariancja.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>1,08 raza</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Korelacja dotyczy każdej pary w klastrze, więc jej skutek rośnie z jego liczebnością.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Około 10 razy</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak byłoby przy korelacji 1, gdy cały dzień jest jedną obserwacją.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>3 razy</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 20, pytanie 9</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Adaptacyjna predykcja konforemna ma cel 90%. Co gwarantuje?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Średnie pokrycie po wielu dniach będzie bliskie 90%.&lt;/p&gt;
&lt;p&gt;Wynika to z samej reguły poprawiania poziomu, dla dowolnych danych.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Średnie pokrycie po wielu dniach będzie bliskie 90%.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jutrzejsze pokrycie wyniesie co najmniej 90%.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Poprawka reaguje dopiero po fakcie.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Pokrycie wyniesie 90% w każdej klasie, o ile danych jest dość dużo.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Reguła śledzi tylko łączny odsetek niepokrytych.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/21-ryzyko-kredytowe</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 21, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Do pewnej kategorii należy 20% wszystkich złych kredytów i 10% wszystkich dobrych. Co z tego wynika?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Szansa złego kredytu jest w niej dwa razy większa niż ogółem.&lt;/p&gt;
&lt;p&gt;Iloraz tych udziałów mnoży szansę, a jego logarytm, czyli WoE, dodaje się do logitu.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Szansa złego kredytu jest w niej dwa razy większa niż ogółem.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Złe są w niej dwa kredyty na trzy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak byłoby tylko wtedy, gdyby złych i dobrych kredytów było ogółem tyle samo.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jej PD wynosi 0,2.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To udział kategorii wśród złych kredytów, a nie udział złych kredytów w kategorii.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 21, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Na karcie 20 punktów podwaja szansę dobrego kredytu. Klient z 500 punktami ma PD równe 0,2. Jakie PD ma klient z 520 punktami?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Około 0,11&lt;/p&gt;
&lt;p&gt;Szansa dobrego kredytu rośnie z 4 do 8, więc zły jest jeden na dziewięć.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,1</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Podwaja się szansa, a PD maleje o połowę tylko w przybliżeniu, gdy jest małe.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,125</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To szansa złego kredytu, 1 do 8, a nie prawdopodobieństwo.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Około 0,11</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Około 0,33 albo więcej</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Więcej punktów oznacza mniejsze ryzyko.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 21, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Współczynnik Giniego karty wynosi 0,60 w próbie do budowy, 0,59 w walidacji krzyżowej i 0,35 w dużej próbie kredytów późniejszych. Jakie wyjaśnienie najlepiej pasuje do tych liczb?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Z czasem zmienili się klienci albo warunki.&lt;/p&gt;
&lt;p&gt;Spadek pojawia się dopiero w walidacji poza czasem, a losowy podział takiej zmiany nie pokazuje.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Karta jest przeuczona.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wtedy wynik spadłby już w walidacji krzyżowej.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Z czasem zmienili się klienci albo warunki.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Wszystkie PD są zaniżone o tę samą wartość logitu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Takie przesunięcie nie zmienia kolejności klientów, a więc i współczynnika Giniego.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 21, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;W klasie ratingowej o PD równym 2% było 40 kredytów, w tym 2 złe. Test dwumianowy dał wartość p równą 0,19. Co z tego wynika?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Dane nie przeczą PD, ale go nie potwierdzają.&lt;/p&gt;
&lt;p&gt;Taki wynik nie byłby dziwny ani przy 2%, ani przy 10%. Widać to po szerokim przedziale ufności dla odsetka.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Dane nie przeczą PD, ale go nie potwierdzają.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>PD jest poprawne z prawdopodobieństwem 0,19.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wartość p to prawdopodobieństwo co najmniej dwóch złych kredytów przy założeniu, że PD jest poprawne.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>PD jest zaniżone, bo złych kredytów było aż 5%, a nie 2%.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; W tak małej klasie co najmniej dwa złe kredyty zdarzają się przy poprawnym PD mniej więcej raz na pięć.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 21, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Klasa ma co roku PD równe 3%. W trzech latach spokojnych złych kredytów było w niej po 1%, a w roku kryzysu 9%. Te cztery lata tworzą pełny cykl, a roczniki są duże i równie liczne. Jak ocenić to PD?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Jest dobre jako długookresowe, ale nie jako bieżące.&lt;/p&gt;
&lt;p&gt;Zgadza się ze średnią z całego cyklu, choć nie zgadza się z żadnym rokiem z osobna.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Jest dobre jako bieżące, ale nie jako długookresowe.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; PD bieżące musiałoby w kryzysie wzrosnąć, a w latach spokojnych zmaleć.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Jest dobre jako długookresowe, ale nie jako bieżące.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jest zawyżone, bo w większości lat przewyższa odsetek złych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; PD długookresowe porównuje się ze średnią, a tę podnoszą rzadkie złe lata.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 21, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Dwie próby po 50 klientów podzielono na trzy kategorie i otrzymano PSI równe 0,15. Granica przypadku wynosi przy trzech kategoriach około \(6 \, (1/n + 1/m)\). Jak ocenić ten wynik?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Tyle może dać sam przypadek.&lt;/p&gt;
&lt;p&gt;Przy tak małych próbach granica przypadku to około 0,24.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Populacja się zmieniła, bo PSI przekracza 0,1.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ta obiegowa reguła pomija wielkość prób.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model stracił kalibrację.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; PSI nie korzysta z etykiet, więc kalibracji nie ocenia.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Tyle może dać sam przypadek.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 21, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Próba zawiera wszystkie złe kredyty i losową dziesiątą część dobrych. Co można z niej oszacować bez wag?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Współczynnik Giniego.&lt;/p&gt;
&lt;p&gt;Zależy on tylko od rozkładów wyniku wśród złych i wśród dobrych kredytów, a tych losowanie nie zmienia.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Współczynnik Giniego.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Odsetek złych kredytów w klasie ratingowej.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Szansa złego kredytu jest w próbie zawyżona dziesięciokrotnie.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Udziały klas w portfelu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Klasy o wielu złych kredytach mają w takiej próbie zawyżony udział.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 21, pytanie 8</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ W klasie o PD równym 0,1% było 300 kredytów i żadnego złego. Co można powiedzieć przy założeniu niezależności?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Dane dopuszczają ryzyko sięgające około 1%.&lt;/p&gt;
&lt;p&gt;Górna granica ufności na poziomie 95% to około \(3/n\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>PD zostało potwierdzone.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Taki wynik nie byłby zaskakujący także przy ryzyku kilka razy wyższym.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>PD jest zawyżone i należy je obniżyć, skoro nie było złych kredytów.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przy tym PD oczekujemy 0,3 złego kredytu, więc zero to wynik najczęstszy.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Dane dopuszczają ryzyko sięgające około 1%.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 21, pytanie 9</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ PD dużej klasy jest poprawne jako średnia wieloletnia, ale kredyty zależą od wspólnej koniunktury. Jak zachowa się coroczny test dwumianowy na poziomie 5%?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Odrzuci PD znacznie częściej niż raz na 20 lat.&lt;/p&gt;
&lt;p&gt;Roczny odsetek waha się bardziej, niż zakłada rozkład dwumianowy.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Odrzuci PD raz na 20 lat, bo w dużej klasie korelacja się uśrednia.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wspólny czynnik działa na wszystkich naraz i nie znika po uśrednieniu.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Odrzuci PD znacznie częściej niż raz na 20 lat.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Prawie nigdy nie odrzuci PD.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zależność zwiększa rozrzut wyniku, a granica testu się nie zmienia.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 21, pytanie 10</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Raport podaje AUC równe 0,8 oraz AR obliczone z krzywej CAP równe 0,6. Co wynika z tych dwóch liczb?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; To ta sama informacja w dwóch skalach.&lt;/p&gt;
&lt;p&gt;AR jest zawsze równe \(2 \, \mathrm{AUC} - 1\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>To ta sama informacja w dwóch skalach.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Ranking potwierdziły dwie niezależne miary, więc wynik jest pewniejszy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Jedną da się obliczyć z drugiej.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model jest źle skalibrowany.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Obie miary zależą tylko od kolejności klientów.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/22-model-kliniczny</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 22, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Z dziesięciu pacjentów dwóch ma zdarzenie w pierwszym roku. Na koniec tego roku czterech innych odchodzi z obserwacji, a w drugim roku zdarzenie ma jeden z pozostałych. Ile wynosi dwuletnie ryzyko Kaplana–Meiera?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,4&lt;/p&gt;
&lt;p&gt;To \(1 - 8/10 \cdot 3/4\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,3</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle wychodzi po uznaniu tych, którzy odeszli, za zdrowych.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,5</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle wychodzi po usunięciu tych, którzy odeszli.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,4</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,45</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ryzyk z kolejnych lat się nie dodaje: drugie dotyczy tylko tych, którzy przetrwali pierwszy rok.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 22, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;W modelu Coxa przeżycie bazowe po pięciu latach wynosi 0,7. Jakie pięcioletnie ryzyko ma pacjent o ilorazie hazardów 2?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,51&lt;/p&gt;
&lt;p&gt;Przetrwa on z prawdopodobieństwem \(0{,}7^2 = 0{,}49\), a ryzyko jest dopełnieniem tej liczby.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,6</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Iloraz hazardów nie mnoży ryzyka, tylko jest wykładnikiem przeżycia bazowego.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,51</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,49</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To prawdopodobieństwo przetrwania bez zdarzenia.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,09</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Do potęgi podnosi się przeżycie bazowe, a nie ryzyko.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 22, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Której pary pacjentów nie da się użyć do obliczenia indeksu C?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Jeden odszedł z obserwacji po roku, a drugi miał zdarzenie po trzech latach.&lt;/p&gt;
&lt;p&gt;Nie wiadomo, który miał zdarzenie wcześniej, bo pierwszy mógł je mieć zaraz po odejściu.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Jeden odszedł z obserwacji po roku, a drugi miał zdarzenie po trzech latach.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jeden miał zdarzenie po roku, a drugi odszedł z obserwacji po trzech latach.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Drugi na pewno przetrwał dłużej, więc ta para jest rozstrzygalna.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jeden miał zdarzenie po roku, a drugi po trzech latach.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Inaczej niż w AUC, liczy się także para dwóch chorych, bo wiadomo, który był pierwszy.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 22, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;W walidacji zewnętrznej indeks C wynosi 0,80, a iloraz O/E 1,5, z wąskimi przedziałami ufności. Jak opisać model?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Dobrze porządkuje pacjentów, ale zaniża ryzyko.&lt;/p&gt;
&lt;p&gt;Ryzyko zaobserwowane jest o połowę większe od średniej prognozy.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Dobrze porządkuje pacjentów, ale zawyża ryzyko.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prognoza stoi w mianowniku, więc przy zawyżonych prognozach O/E byłoby mniejsze od 1.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jest skalibrowany, bo ma wysoki indeks C.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Indeks C zależy tylko od kolejności prognoz.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Dobrze porządkuje pacjentów, ale zaniża ryzyko.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 22, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Badamy ryzyko nawrotu u osób starszych, z których wiele umiera bez nawrotu. Zgony uznano za cenzurowanie i zastosowano estymator Kaplana–Meiera. Jakie wyjdzie ryzyko nawrotu?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Za wysokie.&lt;/p&gt;
&lt;p&gt;Estymator zakłada, że osobom cenzurowanym nawrót nadal grozi, a zmarłym już nie grozi. Potrzebna jest skumulowana częstość.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Za wysokie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Za niskie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zmarli nie są tu liczeni jako zdrowi do końca. Estymator przypisuje im dalsze nawroty w takim tempie, jakie mają żyjący.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Poprawne, jeśli zgony nie mają związku z chorobą.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Nawet zgon zupełnie losowy wyklucza późniejszy nawrót, czego estymator nie uwzględnia.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 22, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Cenzurowanie jest zupełnie losowe. Z danych usunięto pacjentów o nieznanej etykiecie pięcioletniej. Co stanie się z odsetkiem zdarzeń?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Będzie zawyżony.&lt;/p&gt;
&lt;p&gt;Etykietę pacjenta z wczesnym zdarzeniem poznajemy szybko, a zdrowego dopiero po pięciu latach, więc zdrowi wypadają częściej.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Będzie poprawny, tylko mniej dokładny.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Losowy jest czas odejścia, ale to, czy zdążymy poznać etykietę, zależy od czasu zdarzenia.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Będzie zawyżony.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Będzie zaniżony.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak dzieje się po uznaniu cenzurowanych za zdrowych.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 22, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;W której sytuacji estymator Kaplana–Meiera da systematycznie błędne ryzyko?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Z obserwacji odchodzą głównie chorzy z pierwszymi objawami nawrotu.&lt;/p&gt;
&lt;p&gt;Estymator przypisuje odchodzącym rokowanie tych, którzy zostali, a ono jest lepsze.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Z obserwacji odchodzą głównie chorzy z pierwszymi objawami nawrotu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Badanie zakończono w ustalonym dniu, a podobnych pacjentów przyjmowano do niego przez kilka lat.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To typowy przykład cenzurowania niezależnego.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Losowo odeszła aż połowa pacjentów.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wynik będzie mniej dokładny, ale nie będzie systematycznie przesunięty.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 22, pytanie 8</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ W poradni przyjmującej bardzo podobnych pacjentów AUC modelu spadło z 0,80 do 0,65, a krzywa kalibracji leży na przekątnej. Co to najpewniej oznacza?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Pacjentów jest tam trudniej uporządkować.&lt;/p&gt;
&lt;p&gt;Przy małym rozrzucie ryzyka niskie AUC ma nawet poprawny model.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Współczynniki są tam błędne i trzeba je wszystkie oszacować od nowa.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Na błędne współczynniki wskazywałoby AUC niższe od oczekiwanego i krzywa odbiegająca od przekątnej.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Pacjentów jest tam trudniej uporządkować.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Trzeba poprawić wyraz wolny.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wyraz wolny nie zmienia AUC, a poziom prognoz jest poprawny.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 22, pytanie 9</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Model ma na danych treningowych AUC 0,80. Modele uczone na próbach bootstrapowych mają średnio 0,83 na własnych próbach i 0,78 na całej kohorcie. Ile wynosi AUC po korekcie?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,75&lt;/p&gt;
&lt;p&gt;Optymizm to \(0{,}83 - 0{,}78\) i odejmujemy go od wyniku pierwotnego modelu.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,78</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Cała kohorta zawiera pacjentów z prób bootstrapowych, więc ten wynik też jest zawyżony.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,77</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Różnica 0,83 i 0,80 porównuje dwa wyniki treningowe, a nie wynik treningowy z testowym.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,75</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 22, pytanie 10</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ W kohorcie 80 pacjentów test Hosmera–Lemeshowa dał wartość p równą 0,4. Co z tego wynika?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Test nie wykrył wady, ale może ona być duża.&lt;/p&gt;
&lt;p&gt;W tak małej kohorcie moc jest niska. Więcej powiedzą przedziały dla O/E i nachylenia.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Model jest dobrze skalibrowany.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Brak odrzucenia nie jest potwierdzeniem.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model jest skalibrowany z prawdopodobieństwem 40%.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wartość p nie jest prawdopodobieństwem hipotezy.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Test nie wykrył wady, ale może ona być duża.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/23-prog-z-gwarancja</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 23, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Wybieramy najwyższy próg, który w zbiorze walidacyjnym ma czułość 80%. Zbiór powiększono z tysiąca do stu tysięcy wierszy. Jak często czułość tego progu w populacji będzie teraz niższa niż 80%?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Nadal mniej więcej co drugi raz.&lt;/p&gt;
&lt;p&gt;Większa próba zmniejsza wielkość błędu, ale błąd w górę i błąd w dół pozostają mniej więcej równie częste.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Nadal mniej więcej co drugi raz.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Prawie nigdy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Czułość będzie bardzo bliska 80%, lecz równie łatwo wypadnie tuż poniżej, jak tuż powyżej.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Mniej więcej w co piątym losowaniu zbioru.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Liczba 20% to odsetek przeoczonych przypadków, a nie odsetek nieudanych losowań.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Dziesięć razy rzadziej niż poprzednio.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dziesięć razy maleje błąd standardowy, a nie częstość wyników poniżej wymagania.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 23, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;W zbiorze kalibracyjnym jest 40 chorych. Przy czułości 85% najwyżej 1, 2 i 3 przeoczenia mają prawdopodobieństwa 0,012; 0,049 i 0,130. Która prognoza chorego, licząc od dołu, jest najwyższym progiem gwarantującym tę czułość z ufnością 90%? Alarm dostaje także prognoza równa progowi.&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Trzecia.&lt;/p&gt;
&lt;p&gt;W granicy 0,1 mieszczą się dwa przeoczenia. Próg równy trzeciej prognozie pomija dokładnie dwie niższe.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Druga.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Taki próg pomija tylko jedną osobę. Daje gwarancję, ale nie jest najwyższy.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Czwarta.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Trzy przeoczenia mają prawdopodobieństwo 0,130, czyli większe od dopuszczalnego 0,1.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Trzecia.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Siódma.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To próg zwykły, który w próbie ma czułość dokładnie 85% i nie zostawia zapasu.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 23, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Próg z gwarancją czułości daje zbyt wiele fałszywych alarmów. Co zmniejszy potrzebny zapas przy tym samym wymaganiu?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Więcej obserwacji pozytywnych w próbie.&lt;/p&gt;
&lt;p&gt;Tylko one mówią coś o czułości, więc od ich liczby zależy, jak dokładnie ją znamy.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Więcej obserwacji negatywnych w zbiorze kalibracyjnym.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Pozwolą dokładniej zmierzyć odsetek fałszywych alarmów, ale nie wpływają na wybór progu.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Więcej obserwacji pozytywnych w próbie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Kalibracja modelu metodą Platta.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Nie zmienia ona kolejności prognoz, więc alarm dostaną te same osoby.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Podniesienie ufności do 99%.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wyższa ufność wymaga większego zapasu.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 23, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Sprawdzamy pięć z góry ustalonych progów z poprawką Bonferroniego i chcemy ufności 95%. Ich wartości p to 0,3; 0,04; 0,02; 0,008 i 0,002. Ile progów przyjmiemy?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Dwa.&lt;/p&gt;
&lt;p&gt;Każdy próg testujemy na poziomie \(0{,}05 / 5 = 0{,}01\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Cztery.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle wartości p nie przekracza 0,05, ale wtedy każdy zły próg miałby własne 5% na przypadkowe przejście testu.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jeden.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Gwarancja obejmuje wszystkie progi, które przeszły test, a nie tylko ten o najmniejszej wartości p.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Żadnego.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Na pierwszym niepowodzeniu kończy się testowanie po kolei. Przy poprawce Bonferroniego kolejność nie ma znaczenia.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Dwa.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 23, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Sieć jest zbyt pewna. Chcemy, żeby odpowiadała tylko powyżej progu pewności i miała wtedy trafność 97%, z ufnością 95%. Czy test dwumianowy na świeżej próbie może dać taką gwarancję?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Tak, bo test liczy poprawne odpowiedzi.&lt;/p&gt;
&lt;p&gt;Pewność służy tylko do wybrania przypadków, na które sieć odpowiada. Jej wartości nie muszą być prawdopodobieństwami, choć lista progów musi pasować do ich skali.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Nie, dopóki sieć nie zostanie skalibrowana.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Twierdzenie niczego nie zakłada o kalibracji modelu.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Tak, a progiem jest zawsze 0,97.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; U zbyt pewnej sieci pewność 0,97 może oznaczać znacznie niższą trafność. Próg trzeba wybrać testem.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Tak, bo test liczy poprawne odpowiedzi.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 23, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Próg ma gwarancję czułości 90% z ufnością 95%. W nowej partii wykrył 26 z 30 chorych, czyli 87%. Co z tego wynika?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Niewiele, bo tak mała partia ma duży szum.&lt;/p&gt;
&lt;p&gt;Próg o czułości 90% przeocza co najmniej czterech chorych z 30 mniej więcej w co trzeciej partii.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Niewiele, bo tak mała partia ma duży szum.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Trafił się jeden z 5% złych zbiorów kalibracyjnych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To możliwe, ale taki wynik często zdarza się także progom, które spełniają wymaganie.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Populacja na pewno się zmieniła.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Różnica odpowiada jednej osobie, więc nie dowodzi zmiany.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Próg źle obliczono.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Gwarancja dotyczy czułości w populacji, a nie w każdej partii.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 23, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;★ Konforemna kontrola ryzyka zapewnia oczekiwaną stratę najwyżej 10. Próg wyznaczono raz i wdrożono na lata. Co wiadomo o jego średniej stracie w populacji?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Może przekraczać 10, i to nierzadko.&lt;/p&gt;
&lt;p&gt;Gwarancja dotyczy średniej po losowaniach zbioru kalibracyjnego, a wdrożono wynik jednego losowania.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Na pewno nie przekracza 10.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Pojedynczy zbiór kalibracyjny może być łatwiejszy od populacji.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Może przekraczać 10, i to nierzadko.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Przekracza 10 z prawdopodobieństwem najwyżej 5%.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak brzmi gwarancja z ufnością, która wymaga większego zapasu.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/24-wiele-klas</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 24, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Prognozy klas A, B i C rysujemy w trójkącie, którego wierzchołki odpowiadają klasom. Gdzie leży prognoza (0,8; 0; 0,2)?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Na boku AC, bliżej A.&lt;/p&gt;
&lt;p&gt;Zerowa prognoza klasy B oznacza bok naprzeciw jej wierzchołka, a większy ciężarek przyciąga punkt ku A.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Na boku AC, bliżej klasy C.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prognoza nie jest odległością. Im jest większa, tym bliżej wierzchołka leży punkt.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>W wierzchołku A.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tam leży tylko prognoza (1; 0; 0).</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Wewnątrz trójkąta, blisko A.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; We wnętrzu wszystkie trzy prognozy są dodatnie.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Na boku AC, bliżej A.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 24, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Po kalibracji modelu o pięciu klasach zmieniła się jego trafność. Której metody na pewno nie użyto?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Skalowania temperaturą.&lt;/p&gt;
&lt;p&gt;Dzieli ono wszystkie logarytmy prognoz przez tę samą liczbę dodatnią, więc nie zmienia wskazanej klasy.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Skalowania temperaturą.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Skalowania wektorowego.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Każda klasa ma w nim własny mnożnik i własne przesunięcie, więc wskazanie może się zmienić.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Kalibracji Dirichleta.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Jest to regresja logistyczna na logarytmach prognoz, która może wskazać inną klasę niż model.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 24, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Sieć rozpoznaje 20 klas i jest zbyt pewna. Do kalibracji mamy 300 zdjęć z etykietami. Od czego zacząć?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Od temperatury, bo ma jeden parametr.&lt;/p&gt;
&lt;p&gt;Usuwa ona nadmierną pewność i daje się oszacować z małej próby.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Od kalibracji Dirichleta, bo obejmuje pozostałe metody.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ma tu 420 parametrów, czyli więcej, niż jest zdjęć, więc dopasuje się do szumu.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Od temperatury, bo ma jeden parametr.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Od metody o najmniejszej stracie na tych zdjęciach.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Na danych użytych do dopasowania wygrywa metoda najbogatsza. Porównanie wymaga walidacji krzyżowej.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Od zebrania tysięcy etykiet.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Jeden parametr można sensownie oszacować już z kilkuset obserwacji.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 24, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Klasy to ocena niska, średnia i wysoka. Model A podał prognozę (0,4; 0,5; 0,1), a model B (0,4; 0,1; 0,5). Ocena okazała się niska. Jak wypadają oba modele?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Log-loss mają równy, a RPS mniejszy ma A.&lt;/p&gt;
&lt;p&gt;Oba dały prawdziwej klasie 0,4. RPS modelu A to \(0{,}6^2 + 0{,}1^2 = 0{,}37\), a modelu B \(0{,}6^2 + 0{,}5^2 = 0{,}61\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Log-loss mają równy, a RPS mniejszy ma B.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Model B dał dużą prognozę klasie najdalszej od prawdziwej, co zwiększa RPS.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Obie straty mają równe.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; RPS zależy także od tego, jak rozłożono prognozy pozostałych klas.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Log-loss mają równy, a RPS mniejszy ma A.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Model A ma mniejszy i log-loss, i RPS.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Log-loss zależy tylko od prognozy prawdziwej klasy.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 24, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Prognozy braku opadów, deszczu i śniegu to 0,6; 0,3 i 0,1. Przy tych trzech rodzajach pogody bezczynność kosztuje 0, 2 i 30, dyżur 1, 1 i 10, a posypanie dróg zawsze 3. Która decyzja jest najlepsza?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Dyżur służb drogowych.&lt;/p&gt;
&lt;p&gt;Jego oczekiwany koszt to 1,9, wobec 3,6 dla bezczynności i 3 dla posypania dróg.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Bezczynność.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Jest najtańsza przy najbardziej prawdopodobnej pogodzie, ale średnio kosztuje 3,6.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Posypanie dróg.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Chroni przed najgorszym przypadkiem, ale średnio kosztuje więcej niż dyżur.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Dyżur służb drogowych.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 24, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Film może należeć do kilku gatunków naraz. Model podał dla komedii, romansu i horroru prognozy 0,9; 0,7 i 0,1. Co oznacza ich suma, równa 1,7?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Oczekiwaną liczbę tych gatunków.&lt;/p&gt;
&lt;p&gt;Każda prognoza jest wartością oczekiwaną jednej etykiety, a wartości oczekiwane się dodają.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Oczekiwaną liczbę tych gatunków.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Że model jest zbyt pewny.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Suma większa od 1 jest naturalna, gdy etykiety mogą występować razem.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Że prognozy trzeba podzielić przez 1,7.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Takie dzielenie zaniżyłoby wszystkie prognozy, podobnie jak softmax.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 24, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model wieloetykietowy ma czułość mikro 0,9 i czułość makro 0,5. Co to najpewniej oznacza?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Słabo wykrywa etykiety rzadkie.&lt;/p&gt;
&lt;p&gt;O średniej mikro decydują etykiety częste, a w średniej makro każda liczy się tak samo.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Słabo wykrywa etykiety najczęstsze.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wtedy niska byłaby przede wszystkim średnia mikro.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Daje wiele fałszywych alarmów.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Czułość w ogóle nie zależy od fałszywych alarmów.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jest źle skalibrowany.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Z różnicy obu średnich nic o kalibracji nie wynika.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Słabo wykrywa etykiety rzadkie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 24, pytanie 8</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Zdjęcie przedstawia samego psa z prawdopodobieństwem 0,4, samego kota z prawdopodobieństwem 0,35, a oba zwierzęta z prawdopodobieństwem 0,25. Jaki zestaw da próg 0,5 zastosowany do każdej etykiety?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Oba zwierzęta.&lt;/p&gt;
&lt;p&gt;Pies ma prawdopodobieństwo 0,65, a kot 0,6. Ten zestaw daje średnio najmniej błędów, choć w całości poprawny bywa rzadziej niż dwa pozostałe.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Samego psa.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To zestaw najbardziej prawdopodobny, ale próg stosujemy do etykiet, a nie do zestawów.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Oba zwierzęta.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zestaw bez żadnej etykiety.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prawdopodobieństwo etykiety to suma po wszystkich zestawach, które ją zawierają.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/25-jedna-prognoza</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 25, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model o dobrej postaci daje pacjentowi prognozę 0,4 z przedziałem od 0,25 do 0,57. Co się stanie, gdy nauczymy go na sto razy większej próbie?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Przedział się zwęzi, a diagnoza pozostanie niepewna.&lt;/p&gt;
&lt;p&gt;Dane zmniejszają niepewność oszacowania. Nawet dokładnie znane prawdopodobieństwo nie mówi, kto zachoruje.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Prognoza zbliży się do 0 albo do 1.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prognoza zbliża się do odsetka chorych wśród osób o tych cechach, a ten nie musi być skrajny.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Przedział się zwęzi, a diagnoza pozostanie niepewna.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Przedział zwęzi się dokładnie wokół dotychczasowej prognozy 0,4.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zwęzi się wokół prawdy, a 0,4 jest tylko jej oszacowaniem z małej próby.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nic, bo przedział dotyczy jednej osoby.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Jego szerokość zależy od tego, jak dokładnie oszacowano współczynniki.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 25, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Logit prognozy wynosi 0, a jego błąd standardowy 0,5. Jaki jest przedział dla prognozy przy marginesie dwóch błędów standardowych?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Od 0,27 do 0,73.&lt;/p&gt;
&lt;p&gt;Logit leży między −1 a 1, a oba końce przepuszczamy przez sigmoidę.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Od −0,5 do 1,5.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Margines dotyczy logitu, więc nie wolno go dodawać do prawdopodobieństwa.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Od 0,38 do 0,62.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To margines jednego błędu standardowego.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Od 0,27 do 0,73.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Od −1 do 1.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To przedział dla logitu, który trzeba jeszcze zamienić na prawdopodobieństwa.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 25, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Chcemy bootstrapem wyznaczyć przedział dla prognozy jednego klienta. Co należy powtarzać?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Losowanie wierszy treningowych i uczenie.&lt;/p&gt;
&lt;p&gt;W ten sposób naśladujemy zebranie innej próby, z której powstałby inny model.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Losowanie wierszy testowych przy ustalonym modelu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak mierzy się niepewność oceny modelu. Prognoza dla klienta byłaby za każdym razem ta sama.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Uczenie z innym ziarnem.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Pokaże to tylko losowość algorytmu, a nie wpływ doboru próby.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Losowanie etykiety tego klienta.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prognoza nie zależy od etykiety osoby ocenianej.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Losowanie wierszy treningowych i uczenie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 25, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model nauczono ponownie, na innej próbie z tej samej populacji. Testowy log-loss prawie się nie zmienił. Co wiadomo o decyzjach dla poszczególnych osób?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Wiele z nich mogło się zmienić.&lt;/p&gt;
&lt;p&gt;Jedne osoby na zmianie modelu zyskują, a inne tracą, więc średnia strata może to ukryć.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Wiele z nich mogło się zmienić.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Prawie wszystkie zostały takie same.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Podobna średnia strata nie oznacza podobnych prognoz dla tych samych osób.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zmieniły się tylko błędne.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Decyzje zmieniają się głównie blisko progu, bez względu na to, czy były poprawne.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 25, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Koszty pomyłek dają próg 0,2. Prawdopodobieństwo awarii maszyny wynosi 0,05 albo 0,25, a obie możliwości są równie prawdopodobne. Danych nie da się zebrać. Która decyzja ma mniejszy oczekiwany koszt?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Brak alarmu, bo średnia to 0,15.&lt;/p&gt;
&lt;p&gt;Oczekiwany koszt zależy od prawdopodobieństwa liniowo, więc z progiem porównujemy średnią.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Brak alarmu, bo średnia to 0,15.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Alarm, bo 0,25 przekracza próg.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ostrożność jest już zawarta w kosztach. Wybór gorszej możliwości uwzględniałby ją drugi raz.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Obie mają równy, bo próg leży między możliwościami.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Koszty byłyby równe tylko wtedy, gdyby średnia wynosiła dokładnie 0,2.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 25, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Wspólne prawdopodobieństwo szkody szacujemy na 0,1, z odchyleniem standardowym 0,02. Do czego zbliża się odchylenie standardowe odsetka szkód, gdy takich polis jest coraz więcej?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Do 0,02.&lt;/p&gt;
&lt;p&gt;Losowość pojedynczych szkód się uśrednia, ale błąd oszacowania jest wspólny dla wszystkich polis.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Do zera.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tak byłoby przy prawdopodobieństwie znanym dokładnie.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Do 0,3.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To odchylenie standardowe dla jednej polisy.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Do 0,02.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Do nieskończoności.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Bez ograniczeń rośnie rozrzut liczby szkód, a nie ich odsetka.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 25, pytanie 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Regresja logistyczna zakłada prostą, a prawdziwy logit jest wygięty. Jak zmienia się z wielkością próby odsetek przedziałów 95%, które obejmują prawdziwe prawdopodobieństwo typowej osoby?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Maleje, nawet do zera.&lt;/p&gt;
&lt;p&gt;Przedziały zwężają się wokół błędnej krzywej, a jej odległość od prawdy nie maleje.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Pozostaje bliski 95%.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Ten poziom obowiązuje tylko przy dobrej postaci modelu.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Rośnie, bo model jest coraz dokładniejszy.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Coraz dokładniej znamy tylko najlepszą prostą, która nie jest prawdą.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Maleje, chyba że użyjemy bootstrapu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Bootstrap także mierzy tylko zmienność z próby na próbę.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Maleje, nawet do zera.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Rozdział 25, pytanie 8</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Metoda Venna-Abersa zwróciła dla klienta liczby 0,31 i 0,33. Co mówi odstęp między nimi?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Ile zmienia w kalibracji jedna etykieta.&lt;/p&gt;
&lt;p&gt;Obie liczby powstają po dopisaniu klienta do zbioru kalibracyjnego, raz z etykietą 0, a raz z etykietą 1.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Gdzie z ufnością 95% leży prawdziwe prawdopodobieństwo.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Na błąd oszacowania składa się szum wszystkich etykiet, więc prawda często leży poza tą parą.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Ile zmienia w kalibracji jedna etykieta.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Jak często model się myli.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Odstęp bywa mały także przy prognozach bliskich 0,5, przy których pomyłki są częste.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/A-powtorka</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Dodatek A, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Choruje 1% populacji. Test daje wynik dodatni u wszystkich chorych i u 5% zdrowych. Jakie jest w przybliżeniu prawdopodobieństwo choroby u osoby z wynikiem dodatnim?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 0,17&lt;/p&gt;
&lt;p&gt;Ze wzoru Bayesa \(0{,}01/(0{,}01 + 0{,}99 \cdot 0{,}05) \approx 0{,}17\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>0,95</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To prawdopodobieństwo wyniku ujemnego u osoby zdrowej. Ta liczba nie uwzględnia tego, jak rzadka jest choroba.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>1,00</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To prawdopodobieństwo wyniku dodatniego u chorego, czyli warunek odwrócony.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>0,17</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>0,01</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Tyle wynosiło prawdopodobieństwo choroby przed badaniem.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Dodatek A, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;W jednej grupie, obejmującej 10% klientów, kredytu nie spłaca połowa osób. W drugiej, obejmującej resztę, nie spłaca co dziesiąta. Jaki odsetek wszystkich klientów nie spłaca?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 14%&lt;/p&gt;
&lt;p&gt;Średnie w grupach ważymy wielkościami grup: \(0{,}1 \cdot 0{,}5 + 0{,}9 \cdot 0{,}1 = 0{,}14\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>14%</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>30%</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Zwykła średnia obu odsetków byłaby poprawna tylko dla grup równolicznych.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>60%</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prawdopodobieństw obliczonych pod różnymi warunkami nie dodaje się bez wag.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Dodatek A, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Odsetek oszacowany ze 100 niezależnych obserwacji ma błąd standardowy 0,04. Ile obserwacji potrzeba, żeby błąd standardowy wyniósł 0,01?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; 1600&lt;/p&gt;
&lt;p&gt;Błąd standardowy maleje jak \(1/\sqrt{n}\), więc próba musi być 16 razy większa.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>400</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Czterokrotnie większa próba zmniejsza błąd standardowy tylko o połowę.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>1600</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>200</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Podwojenie próby dzieli błąd standardowy przez \(\sqrt{2}\).</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Dodatek A, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Przedział ufności na poziomie 95% dla odsetka chorych wyniósł [0,12; 0,28]. Czego dotyczy liczba 95%?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Odsetka prób, w których taki przedział obejmie parametr.&lt;/p&gt;
&lt;p&gt;Poziom ufności opisuje metodę. Losowy jest przedział, a parametr jest stały.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Odsetka pacjentów, których ryzyko leży w tym przedziale.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przedział dotyczy jednej liczby opisującej populację, a nie różnic między pacjentami.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Odsetka przyszłych oszacowań, które trafią do tego przedziału.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Przyszłe oszacowania skupiają się wokół parametru, a nie wokół środka naszego przedziału, który sam jest obarczony błędem.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Odsetka prób, w których taki przedział obejmie parametr.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Dodatek A, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Test, który porównuje dwa modele na małej próbie, dał wartość p równą 0,4. Jaki wniosek jest uprawniony?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Te dane nie wystarczają, żeby stwierdzić różnicę.&lt;/p&gt;
&lt;p&gt;Różnicy może nie być, ale test mógł też mieć za małą moc. Przedział ufności pokaże, jakich różnic dane nie wykluczają.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Modele są tak samo dobre.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Nieodrzucenie hipotezy zerowej nie jest jej dowodem.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Te dane nie wystarczają, żeby stwierdzić różnicę.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Modele są tak samo dobre z prawdopodobieństwem 0,4.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wartość p oblicza się przy założeniu hipotezy zerowej. Nie jest ona prawdopodobieństwem tej hipotezy.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Dodatek A, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Spośród trzech niezależnie wylosowanych osób pierwsza jest chora, a dwie zdrowe. Niech \(\pi\) oznacza prawdopodobieństwo choroby. Jaką postać ma wiarygodność?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; \(\pi (1 - \pi)^2\)&lt;/p&gt;
&lt;p&gt;Mnożymy prawdopodobieństwa trzech zaobserwowanych wyników. Iloczyn jest największy dla \(\pi = 1/3\).&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>\(\pi (1 - \pi)^2\)</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>\(\pi + 2 (1 - \pi)\)</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Prawdopodobieństwo, że zajdą wszystkie zdarzenia niezależne, jest iloczynem, a nie sumą.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>\(1/3\)</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; To wartość parametru, dla której wiarygodność jest największa, a nie sama wiarygodność.</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>$course$/top/Klasyfikacja probabilistyczna/B-regresja</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>Dodatek B, pytanie 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;W regresji logistycznej średnia prognoza na zbiorze treningowym wynosi 0,4, a jedynki stanowią 25% etykiet. Co zrobi z wyrazem wolnym następny krok spadku gradientowego?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Zmniejszy go, bo prognozy są za wysokie.&lt;/p&gt;
&lt;p&gt;Nachylenie wzdłuż wyrazu wolnego to średnia różnica między prognozą a etykietą, tutaj 0,15. Krok prowadzi w stronę przeciwną.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Zmniejszy go, bo prognozy są za wysokie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zwiększy go, bo nachylenie log-lossu jest dodatnie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dodatnie nachylenie oznacza, że log-loss rośnie wraz z wyrazem wolnym, a my chcemy zejść niżej.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Zostawi go bez zmian.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Wyraz wolny stoi w miejscu dopiero wtedy, gdy średnia prognoza jest równa odsetkowi jedynek.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Dodatek B, pytanie 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Iloraz szans choroby u osób narażonych wobec nienarażonych wynosi 4. Wśród nienarażonych choruje połowa. Jaka część choruje wśród narażonych?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Cztery piąte&lt;/p&gt;
&lt;p&gt;Szansa rośnie z 1 do 4, a szansie „cztery do jednego” odpowiada prawdopodobieństwo 0,8.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Wszyscy, bo cztery połowy to więcej niż całość</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Czterokrotnie rośnie szansa. Prawdopodobieństwo nigdy nie osiąga przez to jedynki.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Dwie trzecie</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Dwóm trzecim odpowiada szansa 2, czyli iloraz równy 2.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Cztery piąte</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Dodatek B, pytanie 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;W &lt;code&gt;LogisticRegression&lt;/code&gt; zmieniamy &lt;code&gt;C=1&lt;/code&gt; na &lt;code&gt;C=0.001&lt;/code&gt;. Czego należy się spodziewać?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Współczynników bliższych zera.&lt;/p&gt;
&lt;p&gt;Liczba \(C\) stoi w mianowniku składnika regularyzacyjnego, zatem małe \(C\) to silna regularyzacja.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Prognoz bardziej skrajnych, bo regularyzacja słabnie.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Jest odwrotnie: regularyzacja się wzmacnia, a prognozy zbliżają się do odsetka jedynek.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Współczynników bliższych zera.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Mniejszego log-lossu treningowego.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Silniejsza regularyzacja oddala współczynniki od tych, które najlepiej pasują do zbioru treningowego.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Dodatek B, pytanie 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Model ma log-loss 0,15 na zbiorze treningowym i 0,90 w walidacji krzyżowej. Prognoza stała ma 0,65. Od czego warto zacząć?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Od silniejszej regularyzacji.&lt;/p&gt;
&lt;p&gt;Mały log-loss treningowy i duży na odłożonych danych to objaw przeuczenia. Trzeba odebrać modelowi część swobody.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="html">
      <text>Od silniejszej regularyzacji.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Od dodania węzłów, skoro log-loss jest tak duży.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Więcej swobody pomaga modelowi niedouczonemu, a taki miałby duży log-loss także na zbiorze treningowym.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Od wdrożenia modelu.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Na nowych danych model przegrywa z prognozą stałą. Log-loss treningowy tego nie pokazuje.</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Dodatek B, pytanie 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Spośród 500 ustawień wybrano to o najmniejszym log-lossie w walidacji krzyżowej, równym 0,38. Co wiemy o jego log-lossie na nowych danych?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Będzie raczej większy, bo zwycięzcy zwykle sprzyjał przypadek.&lt;/p&gt;
&lt;p&gt;Najmniejsza z wielu niedokładnych ocen jest przeciętnie zbyt optymistyczna. Potrzebne są dane, które nie brały udziału w wyborze.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Wyniesie średnio 0,38, bo oceniano na odłożonych częściach.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Odłożone części nie służyły do uczenia, ale posłużyły do wyboru spośród 500 kandydatów.</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>Nic, bo walidacja krzyżowa niczego nie mówi.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Walidacja krzyżowa dobrze służy do wyboru. Trzeba tylko pamiętać, że ocena zwycięzcy jest zbyt optymistyczna.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Będzie raczej większy, bo zwycięzcy zwykle sprzyjał przypadek.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>Dodatek B, pytanie 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Współczynnik przy wieku w zwykłej regresji logistycznej jest bliski zera. Co z tego wynika?&lt;/p&gt;</text>
    </questiontext>
    <defaultgrade>1</defaultgrade>
    <generalfeedback format="html">
      <text>&lt;p&gt;&lt;strong&gt;Poprawna odpowiedź:&lt;/strong&gt; Wiek może mimo to być ważny.&lt;/p&gt;
&lt;p&gt;Prosta nie odda zależności w kształcie litery U, a wielkość współczynnika zależy ponadto od jednostki cechy.&lt;/p&gt;</text>
    </generalfeedback>
    <single>1</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="html">
      <text>Wiek nie ma związku z etykietą.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Model sprawdził tylko, czy prognoza powinna stale rosnąć albo stale maleć z wiekiem.</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>Wiek może mimo to być ważny.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Dobrze.&lt;/strong&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>W danych zachodzi separacja.</text>
      <feedback format="html">
        <text>&lt;strong&gt;Źle.&lt;/strong&gt; Separacja objawia się współczynnikami, które rosną bez końca.</text>
      </feedback>
    </answer>
  </question>
</quiz>
