name: {es: Ataúd blindado, en: Armoured Coffin}
group: resources
category: artefact
access: 0
price: {points: 0, keys: 0}
notes:
  es: Dentro puedes pasar las horas de sol descansando, aunque fuera haya una guerra.
  en: Inside it you can rest through the daylight hours, even with a war going on outside.
