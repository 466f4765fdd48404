name: {es: Dinamita con mecha larga, en: Long-Fuse Dynamite}
group: joke-shop
category: weapon
access: 2
attack:
  reaper: 2
  dodge: hard
  soak: none
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Un cartucho es gratis; un suministro inagotable cuesta {=reaper 2} Llave. La mecha da para
    recorrer toda la casa.
  en: >-
    One stick is free; an endless supply costs {=reaper 2} Key. There is enough fuse to tour the
    whole house.
