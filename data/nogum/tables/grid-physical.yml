title:
  es: "Físico: a cuántos te enfrentas a la vez"
  en: "Physical: how many you can face at once"
columns:
  - es: Nivel
    en: Level
  - es: Quién
    en: Who
  - es: Por qué
    en: Why
rows:
  - cells:
      - "1"
      - es: Un legionario veterano
        en: A veteran legionary
      - es: Es duro y está entrenado, pero corre peligro si lo rodean unos pocos.
        en: He is tough and trained, but in real danger if a few foes surround him.
  - cells:
      - "2"
      - es: Una valquiria
        en: A valkyrie
      - es: Vacía un salón de guerreros sin que ninguno llegue a inquietarla.
        en: She clears a hall of warriors, and none of them troubles her.
  - cells:
      - "3"
      - es: La tarasca, un dragón de río
        en: The tarasque, a river dragon
      - es: Derriba una iglesia de un coletazo, y las armas corrientes no le hacen nada.
        en: Its tail can fell a church, and ordinary weapons do nothing to it.
  - cells:
      - "4"
      - es: Un ave que tapa el sol
        en: A bird that blots out the sun
      - es: Abarca una ciudad con las alas, y cada aletazo arrasa barrios enteros.
        en: Its wings span a city, and each beat levels whole districts.
  - cells:
      - "5"
      - es: La serpiente que duerme bajo un reino
        en: The serpent asleep beneath a kingdom
      - es: Cuando se mueve, abre valles y cambia la línea de la costa.
        en: When it stirs, valleys open and the coastline shifts.
