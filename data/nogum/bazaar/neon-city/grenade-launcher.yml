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
    La explosión abarca un área y estar a cubierto no protege de ella. Lo que se paga es el
    lanzador; una granada suelta es gratis por ser de un solo uso.
  en: >-
    The explosion fills an area, and cover is no protection from it. You pay for the launcher; a
    grenade on its own is free, being single use.
