name: {es: Ataúd blindado, en: Armoured Coffin}
group: resources
category: artefact
access: 0
price: {points: 0, keys: 0}
notes:
  es: Tu descanso diurno no depende de que el lugar sea seguro.
  en: Your daytime rest does not depend on the place being safe.
