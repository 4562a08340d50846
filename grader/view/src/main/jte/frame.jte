@import gg.jte.Content
@import org.tilejudge.message.Language
@param Language lang
@param String title
@param Assets assets
@param Content body
<!DOCTYPE html>
<html lang="${lang.locale().toLanguageTag()}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${assets.policy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · tilejudge</title>
<style>$unsafe{assets.style()}</style>
</head>
<body>
<main>
${body}
</main>
<script type="module">$unsafe{assets.script()}</script>
</body>
</html>
