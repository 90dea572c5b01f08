# Model-written
charts.data: "आँकड़े दिखाएँ"
charts.name: "चार्ट: {title}। {x} के अनुसार {y}। आँकड़े आगे तालिका में हैं।"
charts.series: "शृंखला"
charts.low: "निचला"
charts.high: "ऊपरी"
charts.failed: "चार्ट लोड नहीं हो सका। उसके आँकड़े नीचे हैं।"
