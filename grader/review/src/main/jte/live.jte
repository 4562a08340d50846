@param DeskPage page
@param StudentStatus screen
@template.progress(page, screen.classScreen())
@template.total(page, screen)
@template.notices(page, screen)
@for(var mark : screen.manualMarks())
  @template.earned(page, mark)
  @template.markedBy(page, screen, mark)
@endfor
@template.lineComments(page, screen)
@template.studentHistory(page, screen)
