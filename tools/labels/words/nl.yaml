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
harmless: mest, drijfmest, kunstmest, meststof*, kas, kalk, kali, opbrengst*, zaaizaad, pootgoed
