# Model-written, and not reviewed by a native speaker.
vague_unit: eetlepel*, theelepel*, dopje*
range: tot
pump: rugspuit*
seed: zaad, zaaizaad
active: werkzame stof
contrast: maar, echter, toch
spray: spuit*, bespuit*
advice: spuit, spuiten, gebruik, gebruiken, toepassen, adviseer, aanbevolen, werkt, kies, neem
banned: verboden, niet toegelaten, niet toegestaan
not_banned: niet verboden
forbid_before: geen, gebruik nooit, vermijd, in plaats van
ordinary_endings: aat, oxide, tafel, wijn, aire
harmless: mest, drijfmest, kunstmest, meststof*, kas, kalk, kali, urean
measured: opbrengst*, zaaizaad, pootgoed
counted: dag, dagen, keer, weken
multiplied: dubbele, verdubbel*
negation: niet, geen, nooit, zonder, vermijd*
after_warning: op, voor, tegen, omdat, want, meer
condition: als, wanneer, tijdens
refers: spuit het, gebruik het
agreed: ja, prima, akkoord, dat mag
assent: ga je gang
waiting: wachttijd, veiligheidstermijn
day: dag, dagen
week: weken
stage: zaaien, poten, uitstoeling
share: totaal, waarvan, helft
bag: zak, zakken
times: keer, maal, bespuitingen, toepassingen
repeat: herhaal*, herhalen
times_in_a_word: tweemaal, driemaal
ordinary: citroen
