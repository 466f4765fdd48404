name: {es: Chatarrera impaciente, en: Hasty salvager}
motive:
  es: Reclamar vuestra nave como pecio, en cuanto no quede nadie a bordo.
  en: To claim your ship as a wreck, once there is nobody aboard.
sphere: physical
setting: star-opera
weapon: electrified-net-launcher
own_armour:
  name: {es: Escafandra parcheada, en: Patched spacesuit}
  protection: {soak_bonus: 1}
notes:
  es: >-
    Entra por el casco, lanza la red y mete a los caídos en cápsulas de salvamento, con bocadillo.
    Evita matar: un cadáver le anularía la reclamación.
  en: >-
    Cuts in through the hull, fires her net and loads the fallen into escape pods, each with a
    packed lunch. She takes care not to kill, since a corpse would void her claim.
