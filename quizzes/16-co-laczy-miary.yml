- id: strata-elementarna
  section: Jedna prognoza, wielu odbiorców
  question: >-
    Prognoza wynosi 0,4, a obserwacja okazała się pozytywna. Ile wynosi strata elementarna odbiorcy o progu 0,7?
  right:
    text: >-
      0,3
    why: >-
      Odbiorca nie podjął działania, a przeoczenie kosztuje go $1 - t$.
  wrong:
    - text: >-
        0,7
      why: >-
        Tyle kosztowałby go fałszywy alarm, a tu alarmu nie było.
    - text: >-
        0,6
      why: >-
        Strata elementarna zależy od prognozy tylko przez decyzję, a nie przez odległość od etykiety.
    - text: >-
        0
      why: >-
        Zero dostają odbiorcy o progach poniżej prognozy, bo to oni podjęli działanie.

- id: niezgodne-reguly
  section: Diagram Murphy’ego
  question: >-
    Model A ma niższy wskaźnik Briera niż model B, ale wyższy log-loss. Co wynika z tego dla ich diagramów Murphy’ego?
  right:
    text: >-
      Każdy z modeli jest tańszy przy pewnych progach.
    why: >-
      Obie miary to pola pod diagramem z dodatnimi wagami. Gdyby jedna krzywa nigdzie nie leżała wyżej, byłyby zgodne.
  wrong:
    - text: >-
        Krzywa modelu A leży niżej przy wszystkich progach.
      why: >-
        Wtedy model A miałby także niższy log-loss.
    - text: >-
        Pola pod obiema krzywymi są równe.
      why: >-
        Pole to połowa wskaźnika Briera, więc model A ma je mniejsze.
    - text: >-
        Nic, bo log-loss nie zależy od decyzji.
      why: >-
        Log-loss to pole pod diagramem pomnożonym przez wagę $1/(t(1 - t))$.

- id: najwyzsza-roc
  section: Najwyższa krzywa ROC
  question: >-
    ★ Pewien wynik modelu ma w populacji najwyższą krzywą ROC, jaką można uzyskać z danych cech. Co wiadomo o jego kalibracji?
  right:
    text: >-
      Może być dowolnie zła.
    why: >-
      Każda ściśle rosnąca funkcja prawdziwego prawdopodobieństwa ma tę samą krzywą ROC.
  wrong:
    - text: >-
        Jest idealna, na mocy lematu Neymana–Pearsona.
      why: >-
        Lemat mówi, że prawda ma najwyższą krzywą, a nie że tylko ona ją ma.
    - text: >-
        Musi być zła, bo ranking poprawia się kosztem kalibracji.
      why: >-
        Prawdziwe prawdopodobieństwo jest skalibrowane i zarazem ma najlepszy ranking.

- id: otoczka
  section: Otoczka wypukła to regresja izotoniczna
  question: >-
    ★ Bok otoczki wypukłej krzywej ROC obejmuje 6 z 20 obserwacji pozytywnych i 2 z 80 negatywnych. Jaką prognozę da tym obserwacjom regresja izotoniczna dopasowana do tej próby?
  right:
    text: >-
      0,75
    why: >-
      To odsetek obserwacji pozytywnych na tym boku: 6 z 8.
  wrong:
    - text: >-
        0,3
      why: >-
        To przyrost czułości, który nie uwzględnia obserwacji negatywnych.
    - text: >-
        12
      why: >-
        To nachylenie boku, czyli iloraz wiarygodności. Trzeba je jeszcze pomnożyć przez szansę 1/4 i zamienić na prawdopodobieństwo.
    - text: >-
        Około 0,92
      why: >-
        Tyle wychodzi z nachylenia boku przy założeniu, że klasy są równie częste.

- id: idealny-kalibrator
  section: Strata, której kalibrator nie usunie
  question: >-
    Połowa osób ma prawdziwe prawdopodobieństwo choroby 0,2, a połowa 0,8. Model wszystkim podaje 0,5. O ile idealny kalibrator obniży oczekiwany błąd kwadratowy?
  right:
    text: >-
      Wcale go nie obniży.
    why: >-
      Prognoza już jest skalibrowana. Lepszy model obniżyłby stratę o 0,09, ale jest to strata grupowania.
  wrong:
    - text: >-
        O 0,09.
      why: >-
        Tyle zyskałby model odróżniający obie grupy. Kalibrator korzysta tylko z prognozy, a ta jest w obu grupach taka sama.
    - text: >-
        O 0,16.
      why: >-
        To strata nieredukowalna, którą ma nawet prawdziwe prawdopodobieństwo.
    - text: >-
        O 0,25.
      why: >-
        To cała oczekiwana strata tej prognozy.

- id: podzial-wedlug-plci
  section: Strata grupowania dokładniej
  question: >-
    ★ Osoby o tej samej prognozie podzielono według płci i w obu podgrupach wyszła ta sama częstość klasy. Co wiadomo o stracie grupowania?
  right:
    text: >-
      Ten podział jej nie ujawnił, ale może być duża.
    why: >-
      Podział daje tylko ograniczenie dolne. Ryzyko może się różnić według innej cechy.
  wrong:
    - text: >-
        Wynosi zero.
      why: >-
        Wewnątrz każdej podgrupy ryzyko nadal może być zróżnicowane.
    - text: >-
        Jest równa błędowi kalibracji, który można zmierzyć bez cech.
      why: >-
        To osobne składniki: każdy może być zerem, gdy drugi jest duży.

- id: wybor-odbiorcy
  section: Diagram Murphy’ego
  question: >-
    Odbiorcę prognozy fałszywy alarm kosztuje 30 zł, a przeoczenie 120 zł. Jak ma on wybrać jeden z dwóch modeli, patrząc na diagram Murphy’ego?
  right:
    text: >-
      Wziąć ten, którego krzywa leży niżej przy progu 0,2.
    why: >-
      Z jego kosztów wynika próg $30/(30 + 120)$, a wysokość krzywej w tym miejscu to jego średnia strata.
  wrong:
    - text: >-
        Wziąć ten, którego krzywa ma najniżej położony punkt.
      why: >-
        Każdy punkt krzywej dotyczy odbiorcy o innych kosztach. Modele porównujemy w pionie, przy własnym progu.
    - text: >-
        Wziąć ten, pod którego krzywą jest mniejsze pole.
      why: >-
        Pole uśrednia straty wszystkich odbiorców. Model lepszy średnio może być gorszy przy jednym progu.
    - text: >-
        Wziąć ten, którego krzywa leży niżej przy progu 0,25.
      why: >-
        Próg to koszt fałszywego alarmu podzielony przez sumę obu kosztów, a nie przez koszt przeoczenia.

- id: mnozenie-logitow
  section: Gdzie w tym krzywa decyzyjna i krzywa ROC
  question: >-
    Logity wszystkich prognoz mnożymy przez 3. Co się stanie z krzywą ROC i z diagramem Murphy’ego?
  right:
    text: >-
      Zmienić się może tylko diagram.
    why: >-
      Ranking zostaje ten sam, ale odbiorca o ustalonym progu może teraz trafić w inny punkt krzywej ROC.
  wrong:
    - text: >-
        Zmienić się może tylko krzywa ROC.
      why: >-
        Krzywa ROC zależy wyłącznie od kolejności prognoz, a mnożenie logitów przez liczbę dodatnią ją zachowuje.
    - text: >-
        Oba wykresy na pewno zostaną takie same.
      why: >-
        Odbiorca porównuje z progiem wartość prognozy, więc część jego decyzji może się zmienić.
