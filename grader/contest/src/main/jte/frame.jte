@import gg.jte.Content
@import org.tilejudge.message.Language
@param Page page
@param String title
@param Content body
@param boolean wall = false
@param int pace = 5000
<!DOCTYPE html>
<html lang="${page.language().locale().toLanguageTag()}" class="${wall ? "wall" : null}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · ${page.contest().title()}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/style.css">
<script type="module" src="/script.js"></script>
</head>
<body data-again="${page.here()}" data-pace="${pace}" data-me="${page.who() == null || wall ? 0 : page.who().number()}">
<a class="skip" href="#main">${page.say("Skip to the content")}</a>
<header>
  <a class="brand" href="/">${page.contest().title()}</a>
  <div id="clock" data-live>@template.clock(page)</div>
  <nav>
    @if(page.who() != null)<a href="/">${page.say("Problems")}</a>@endif
    @if(page.seesBoard())<a href="/board">${page.say("Scoreboard")}</a>@endif
    @if(page.organises())
      <a href="/organiser">${page.say("Organise")}</a>
      <a href="/organiser/people">${page.say("Contestants")}</a>
      <a href="/organiser/submissions">${page.say("Submissions")}</a>
    @endif
    <span class="spacer"></span>
    @if(page.language() == Language.ENGLISH)
      <a href="${page.inLanguage("zh")}" lang="zh-CN">中文</a>
    @else
      <a href="${page.inLanguage("en")}" lang="en">English</a>
    @endif
    @if(page.who() == null)
      <a href="/">${page.say("Sign in")}</a>
    @else
      <bdi class="note">${page.organises() ? page.say("Organiser") : page.who().name()}</bdi>
      <form method="post" action="/sign-out"><button>${page.say("Sign out")}</button></form>
    @endif
  </nav>
</header>
<main id="main">
<p id="offline" class="outcome bad" role="status" hidden>${page.say("This page has lost touch with the server, and keeps trying.")}</p>
<div id="news" data-live aria-live="polite">
  @for(var said : page.announcements().stream().limit(wall ? 1 : 2).toList())
    @template.announcement(page, said)
  @endfor
</div>
${body}
</main>
</body>
</html>
