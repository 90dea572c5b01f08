# Model-written
charts.data: "Toon de cijfers"
charts.name: "Grafiek: {title}. {y} naar {x}. De cijfers volgen als tabel."
charts.series: "Reeks"
charts.low: "Laag"
charts.high: "Hoog"
charts.failed: "De grafiek kon niet worden geladen. De cijfers staan hieronder."
