name: {es: Elixir de vitae (sangre de anciano), en: Vitae Elixir (elder's blood)}
group: resources
category: artefact
access: 3
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Una sola dosis, que te pone en Rejilla 3 por una escena. A cambio, un vínculo te hace esclavo de
    quien dio la sangre.
  en: >-
    A single dose that puts you at Grid level 3 for a scene. In return, a bond enslaves you to
    whoever gave the blood.
