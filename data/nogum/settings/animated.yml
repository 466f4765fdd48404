name: {es: El Mundo Animado, en: The Animated World}
order: 10
summary:
  es: Yunques, mazos y trucos que solo funcionan en los dibujos animados.
  en: Anvils, mallets and tricks that only work in cartoons.
groups:
  - {id: joke-shop, name: {es: Armas de tienda de bromas, en: Joke-shop weapons}}
  - {id: toon-powers, name: {es: Poderes toon, en: Toon powers}}
