@import org.tilejudge.course.page.CodeListing
@param DeskPage page
@param CodeListing screen
<div id="source" data-seen="${page.seen()}">${screen.html(page.language())}</div>
