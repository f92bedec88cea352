- id: dalsze-uczenie
  section: Dlaczego pewność wciąż rośnie
  question: >-
    Sieć bez regularyzacji poprawnie wskazuje już wszystkie obrazki treningowe. Jak może dalej zmniejszać stratę treningową?
  right:
    text: >-
      Mnożąc wszystkie logity przez liczbę większą od 1.
    why: >-
      Przy poprawnych wskazaniach strata wtedy maleje i przy coraz większym mnożniku dąży do zera, choć żadna decyzja się nie zmienia.
  wrong:
    - text: >-
        Nie może, bo strata wynosi już zero.
      why: >-
        Zerowy jest odsetek pomyłek. Log-loss pozostaje dodatni przy każdych skończonych logitach.
    - text: >-
        Dodając tę samą liczbę do wszystkich logitów każdego obrazka.
      why: >-
        Softmax zależy tylko od różnic logitów.

- id: strata-rosnie
  section: Dlaczego pewność wciąż rośnie
  question: >-
    Między dwudziestą a setną epoką trafność sieci na zbiorze walidacyjnym się nie zmieniła, a log-loss wzrósł dwukrotnie. Co się najpewniej stało?
  right:
    text: >-
      Pomyłek jest tyle samo, ale mają większą pewność.
    why: >-
      Logity urosły. Poprawne wskazania niewiele na tym zyskują, a strata błędnych rośnie razem z logitami.
  wrong:
    - text: >-
        Sieć myli się dwa razy częściej.
      why: >-
        Wtedy spadłaby trafność. Log-loss zależy także od pewności, z jaką sieć się myli.
    - text: >-
        Sieć stała się niedostatecznie pewna i trzeba ją uczyć dłużej.
      why: >-
        Długie uczenie powiększa logity, więc dalsze epoki tylko pogłębią tę wadę.

- id: temperatura-trzy
  section: Naprawa jedną liczbą
  question: >-
    Dla dwóch klas sieć daje logity 6 i 0. Jaką pewność dostaniemy przy temperaturze 3?
  right:
    text: >-
      Około 0,88
    why: >-
      Różnica logitów spada do 2, a sigmoida z 2 to około 0,88.
  wrong:
    - text: >-
        Około 0,33
      why: >-
        Przez temperaturę dzieli się logity, a nie prawdopodobieństwa.
    - text: >-
        Około 0,95
      why: >-
        Tyle dałoby odjęcie temperatury od logitu.
    - text: >-
        Prawie 1
      why: >-
        Tak byłoby po pomnożeniu logitów przez 3.

- id: prog-pewnosci
  section: Które obrazki oddać człowiekowi
  question: >-
    Człowiek opisuje zdjęcie bezbłędnie za 1 zł, a pomyłka automatu kosztuje 20 zł. Powyżej jakiej pewności skalibrowana sieć powinna odpowiadać sama?
  right:
    text: >-
      0,95
    why: >-
      Przy tej pewności oczekiwany koszt pomyłki, $0{,}05 \cdot 20$ zł, zrównuje się z kosztem pracy człowieka.
  wrong:
    - text: >-
        0,05
      why: >-
        To dopuszczalne prawdopodobieństwo pomyłki. Pewność jest jego dopełnieniem do jedynki.
    - text: >-
        0,5
      why: >-
        Przy takiej pewności odpowiedź automatu kosztuje średnio 10 zł, czyli dużo więcej niż praca człowieka.

- id: pewniejsza-polowa
  section: Które obrazki oddać człowiekowi
  question: >-
    Sieć ma obsłużyć dokładnie połowę obrazków, te o największej pewności. Klasy są dwie. Jak skalowanie temperaturą wpłynie na trafność obsłużonych?
  right:
    text: >-
      Nie zmieni jej.
    why: >-
      Przy dwóch klasach zachowuje zarówno wskazania, jak i kolejność obrazków według pewności.
  wrong:
    - text: >-
        Podniesie ją, bo poprawia kalibrację.
      why: >-
        Do automatu trafią te same obrazki, z tymi samymi wskazaniami.
    - text: >-
        Obniży ją.
      why: >-
        Zmienia się pewność, a nie odsetek poprawnych wskazań.

- id: inny-aparat
  section: Temperatura z czystych obrazków
  question: >-
    Temperaturę sieci neuronowej dopasowano do zdjęć studyjnych. Co wiadomo o kalibracji tej sieci na zdjęciach z telefonu?
  right:
    text: >-
      Trzeba ją zmierzyć od nowa.
    why: >-
      Kalibracja dotyczy określonej populacji, a ta się zmieniła.
  wrong:
    - text: >-
        Zostanie zachowana, choć trafność spadnie.
      why: >-
        Pewność nie musi spaść razem z trafnością.
    - text: >-
        Sieć będzie niedostatecznie pewna, bo rozpozna, że zdjęcia są nietypowe.
      why: >-
        Nic w sieci nie mierzy podobieństwa do zbioru treningowego. Logity nietypowego zdjęcia mogą się bardzo różnić między sobą.

- id: nieznana-klasa
  section: Klasa, której sieć nie widziała
  question: >-
    Skalibrowana sieć rozróżnia psy, koty i konie. Pokazujemy jej zdjęcie wilka. Czego się spodziewać?
  right:
    text: >-
      Może wskazać psa z bardzo dużą pewnością.
    why: >-
      Softmax rozdziela całe prawdopodobieństwo między znane klasy, a wilk do jednej z nich jest podobny.
  wrong:
    - text: >-
        Wszystkie trzy prognozy będą bliskie zera.
      why: >-
        Prognozy z softmaksu zawsze sumują się do jedynki.
    - text: >-
        Każda klasa dostanie około 1/3, bo sieć jest skalibrowana.
      why: >-
        Kalibracja dotyczy populacji zbioru kalibracyjnego, a w niej wilków nie było.

- id: wygladzanie
  section: Wygładzanie etykiet
  question: >-
    ★ Klasy są dwie, a wygładzanie etykiet ma parametr 0,2. Do jakiej prognozy dąży idealnie uczona sieć tam, gdzie prawdziwe prawdopodobieństwo wynosi 0,75?
  right:
    text: >-
      0,7
    why: >-
      To $0{,}8 \cdot 0{,}75 + 0{,}2/2$.
  wrong:
    - text: >-
        0,75
      why: >-
        Strata z wygładzaniem nie jest właściwa, więc jej minimum nie leży w prawdzie.
    - text: >-
        0,6
      why: >-
        Część zabraną obu klasom trzeba jeszcze równo rozdzielić.
    - text: >-
        0,9
      why: >-
        To cel dla pojedynczej etykiety, a sieć uśrednia cele wszystkich etykiet przy danych cechach.

- id: zgodny-zespol
  section: Zespół sieci i jego niezgoda
  question: >-
    ★ Każda z pięciu sieci daje obrazkowi prognozę (0,5; 0,5). Jak rozkłada się entropia zespołu?
  right:
    text: >-
      Cała przypada na średnią entropię sieci.
    why: >-
      Prognozy są identyczne, więc niezgoda wynosi zero.
  wrong:
    - text: >-
        Cała przypada na niezgodę.
      why: >-
        Tak byłoby, gdyby sieci były zupełnie pewne, ale wskazywały różne klasy.
    - text: >-
        Po połowie na średnią entropię sieci i na ich niezgodę.
      why: >-
        Niezgoda zależy od różnic między sieciami, a nie od odległości prognoz od 0 i 1.
