- id: kalibracja-w-grupach
  section: Dobrze ogółem, źle w grupie
  question: >-
    Model podaje wszystkim prognozę 0,2. W jednej połowie populacji choruje 10% osób, a w drugiej 30%. Co można powiedzieć o jego kalibracji?
  right:
    text: >-
      Jest skalibrowany ogółem, ale nie w grupach.
    why: >-
      Ogółem choruje 20%, a przeciwne błędy w grupach się znoszą.
  wrong:
    - text: >-
        Jest skalibrowany w grupach, bo wszystkich traktuje tak samo.
      why: >-
        Równa prognoza nie oznacza tu równego ryzyka.
    - text: >-
        Nie jest skalibrowany ogółem.
      why: >-
        Wśród wszystkich osób z prognozą 0,2 choruje dokładnie 20%.

- id: rozny-fpr
  section: Kalibracja nie zapewnia równych błędów
  question: >-
    Model jest skalibrowany w dwóch grupach o różnej częstości klasy. Przy wspólnym progu ma w nich różny FPR. Co z tego wynika?
  right:
    text: >-
      Tak może być nawet przy prawdziwych prawdopodobieństwach.
    why: >-
      Grupy mają różne rozkłady ryzyka. Czy taki skutek jest do przyjęcia, to osobne pytanie.
  wrong:
    - text: >-
        Kalibrację zmierzono błędnie.
      why: >-
        Kalibracja w grupach nie pociąga za sobą równych błędów.
    - text: >-
        Różnica zniknie po usunięciu z modelu cechy oznaczającej grupę.
      why: >-
        Inne cechy zwykle niosą tę samą informację.
    - text: >-
        Model jest sprawiedliwy.
      why: >-
        Spełnia jedno z kilku kryteriów, a koszty pomyłek nadal rozkładają się nierówno.

- id: nowa-czestosc
  section: Trzy rodzaje dryfu
  question: >-
    Chorych jest trzy razy więcej niż dawniej, ale rozkład wyników badań nie zmienił się ani u chorych, ani u zdrowych. Która miara starego modelu pozostanie taka sama?
  right:
    text: >-
      AUC.
    why: >-
      Zależy tylko od rozkładów prognoz w obu klasach.
  wrong:
    - text: >-
        Precyzja.
      why: >-
        Rośnie, gdy przybywa chorych.
    - text: >-
        Średnia prognoza.
      why: >-
        Wzrośnie, choć słabiej niż częstość choroby.
    - text: >-
        Log-loss.
      why: >-
        Zmieniają się udziały klas w średniej, a prognozy stają się za niskie.

- id: bez-etykiet
  section: Trzy rodzaje dryfu
  question: >-
    Rozkład cech i prognoz nie zmienił się od roku. Nowych etykiet nie zbierano. Co wiadomo o jakości modelu?
  right:
    text: >-
      Mogła się pogorszyć bez żadnego śladu.
    why: >-
      Zmiana zależności etykiety od cech jest widoczna dopiero w etykietach.
  wrong:
    - text: >-
        Jest taka jak przed rokiem.
      why: >-
        Te same cechy mogą dziś oznaczać inne ryzyko.
    - text: >-
        Pokaże ją średnia prognoza, do której nie potrzeba etykiet.
      why: >-
        Prognozy się nie zmieniły, więc ich średnia też nie, nawet jeśli model przestał działać.

- id: odchylenia
  section: Alarm i naprawa
  question: >-
    Model dał 400 klientom prognozę 0,1. Złych kredytów było 58. O ile odchyleń standardowych to więcej, niż wynika z prognoz?
  right:
    text: >-
      O 3.
    why: >-
      Oczekiwano 40, a odchylenie to $\sqrt{400 \cdot 0{,}1 \cdot 0{,}9} = 6$.
  wrong:
    - text: >-
        O 0,5.
      why: >-
        To nadwyżka podzielona przez wariancję, a nie przez jej pierwiastek.
    - text: >-
        O 18.
      why: >-
        To sama nadwyżka, liczona w kredytach.
    - text: >-
        O 1,45.
      why: >-
        To iloraz liczby zaobserwowanej i oczekiwanej.

- id: wagi-waznosci
  section: Ocena po dryfie cech
  question: >-
    ★ Po dryfie cech chcemy oszacować nowy log-loss ze starych danych z wagami ważności. Kiedy to
    się nie uda?
  right:
    text: >-
      Gdy pojawili się klienci, jakich w starych danych nie było.
    why: >-
      Żadna waga nie zastąpi obserwacji z obszaru, w którym stara gęstość jest zerem.
  wrong:
    - text: >-
        Gdy model jest źle skalibrowany.
      why: >-
        Ważenie szacuje stratę dowolnego ustalonego modelu, także złego.
    - text: >-
        Gdy nie mamy nowych etykiet.
      why: >-
        Do wyznaczenia wag wystarczają stare i nowe cechy.
    - text: >-
        Gdy zmieniła się częstość klasy.
      why: >-
        Dryf cech zwykle ją zmienia. Ważne jest to, że nie zmienia ryzyka przy danych cechach.
