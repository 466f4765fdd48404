site.menu: {es: Sumario, en: Signposts}
