# Model-written, and not reviewed by a native speaker.
g: ಗ್ರಾಂ, ಗ್ರಾಮ್, ಗ್ರಾ
kg: ಕೆ.ಜಿ, ಕಿಲೋ*, ಕಿ.ಗ್ರಾಂ
ml: ಮಿ.ಲೀ, ಮಿ.ಲಿ, ಎಂ.ಎಲ್
l: ಲೀಟರ*, ಲೀ
percent: ಶೇಕಡಾ
per: ಪ್ರತಿ, ಒಂದು
ha: ಹೆಕ್ಟೇರ*
acre: ಎಕರೆ*
guntha: ಗುಂಟೆ*
pump: ಪಂಪ*, ಟ್ಯಾಂಕ*
other_basis: ಗಿಡಕ್ಕೆ, ಮರಕ್ಕೆ
water: ನೀರ*
seed: ಬೀಜ*
alternative: ಅಥವಾ
joiner: ಮತ್ತು
contrast: ಆದರೆ, ಬದಲ*
spray: ಸಿಂಪಡ*, ಸಿಂಪರ*, ಔಷಧ*, ದ್ರಾವಣ*
advice: ಸಿಂಪಡ*, ಬಳಸ*
banned: ನಿಷೇಧ*, ನಿಷಿದ್ಧ*
not_banned: ನಿಷೇಧವಿಲ್ಲ, ನಿಷೇಧಿಸಿಲ್ಲ
forbid_after: ಬಳಸಬೇಡಿ, ಬಳಸಬಾರದು, ಸಿಂಪಡಿಸಬೇಡಿ, ಸಿಂಪಡಿಸಬಾರದು
dose: ಪ್ರಮಾಣ*
codes: {EC: ಇ.ಸಿ, SC: ಎಸ್.ಸಿ, SL: ಎಸ್.ಎಲ್, WP: ಡಬ್ಲ್ಯೂ.ಪಿ}
endings: ನ್ನು, ಅನ್ನು, ವನ್ನು, ಿಂದ, ಿಗೆ, ಗೆ, ಿನ, ದ
harmless: ಗೊಬ್ಬರ*
measured: ಬೀಜ*, ಇಳುವರಿ*
control: ನಿಯಂತ್ರಣ*, ಹತೋಟಿ*
counted: ದಿನ*, ಬಾರಿ
multiplied: ದುಪ್ಪಟ್ಟು
negation: ಇಲ್ಲ, ಬೇಡ, ಬೇಡಿ, ಬಾರದು, ಅಲ್ಲ
agreed: ಹೌದು, ಸರಿ, ಬಳಸಬಹುದು
day: ದಿನ*
bag: ಚೀಲ*, ಮೂಟೆ*
quintal: ಕ್ವಿಂಟಾಲ್, ಕ್ವಿಂಟಲ್
tonne: ಟನ್
times: ಬಾರಿ, ಸಲ
repeat: ಪುನರಾವರ್ತಿ*
