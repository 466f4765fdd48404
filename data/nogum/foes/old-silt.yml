name: {es: El Cenagoso, en: Old Silt}
motive:
  es: Acallar la campana y beberse el valle entero.
  en: To silence the bell and drink the whole valley dry.
setting: dungeon
level: 2
sphere: physical
zoom: tactical
own_weapon:
  name: {es: Brazo de cieno (sin filo), en: Arm of mud (blunt)}
  attack: {damage: 2, dodge: partial, soak: max-1}
notes:
  es: >-
    Lo que duerme bajo el lago en [](page:adventure). Sin una Llave no se le puede herir ni parar.
  en: >-
    The thing that sleeps under the lake in [](page:adventure). Without a Key you can neither hurt
    it nor fend it off.
