@import org.tilejudge.course.document.FileKind
@param DeskPage page
@param DocumentScreen screen
!{var lang = page.language();}
<!DOCTYPE html>
<html>
<head>
@template.head(FileKind.nameOf(screen.path()))
</head>
<body class="document">
@if(!screen.fault().isEmpty())
  <p class="outcome sentence">${screen.fault().in(lang)}</p>
  <p><a href="${page.url(screen.attempt(), screen.path(), "download")}" download>${lang.text("review.download")}</a></p>
@elseif(screen.isPicture())
  <img src="${page.url(screen.attempt(), screen.path(), "picture")}" alt="${FileKind.nameOf(screen.path())}">
@elseif(screen.html().isEmpty())
  <pre>${screen.text()}</pre>
@else
  $unsafe{screen.html()}
@endif
</body>
</html>
