name: {es: Río & niebla, en: River & fog}
reading: higher
tn: 7
fumble: 1-2
critical: 8-10
cost: 7
doubles: true
