name: {es: Interfaz de hacking, en: Hacking Interface}
group: gadgets
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: Sin ella no puedes lanzar ataques en el mundo digital.
  en: Without one you cannot make attacks in the digital world.
