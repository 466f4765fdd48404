name: {es: Lanzagranadas, en: Grenade Launcher}
group: firearms
category: weapon
access: 2
attack:
  reaper: 2
  dodge: hard
  soak: none
price: {points: 2, keys: 1}
notes:
  es: >-
    Estar a cubierto no sirve de nada dentro del área de la explosión. El precio es el del arma: la
    granada suelta, de un solo uso, sale gratis.
  en: >-
    Cover is no help inside the area of the blast. The price is for the weapon: a lone grenade is
    single use, and free.
