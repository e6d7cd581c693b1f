"""A lesson's last screen: its stars, further reading, and the ways on."""

from collections.abc import Iterator

from hanafuda.activities.quiz_link import QuizLink
from hanafuda.learning import course_progress
from hanafuda.learning.courses import Lesson
from hanafuda.learning.library import SPECIAL_QUIZZES, Library
from hanafuda.learning.schema import Link, Reading
from hanafuda.scenes import sitemap
from hanafuda.scenes.lessons.terms import lesson_address
from hanafuda.scenes.scene import Block, Button, Buttons, Cards, Face, Group, Heading, Scene, Stars, Text
from hanafuda.store import Progress

PRAISE = {
    3: ("Beautifully done", "You got every answer right at the first try."),
    2: ("Well played", "To earn the third star, get every answer right at the first try."),
    1: ("You got there", "You will remember more the second time. Play again for more stars."),
}


def scene(lesson: Lesson, library: Library, progress: Progress) -> Scene:
    saved = progress.lesson(lesson.id)
    stars = course_progress.stars_for(lesson, saved.steps if saved else {})
    title, words = PRAISE[stars]
    if saved and saved.stars > stars:
        words = f"Your best is still {saved.stars} stars."
    onward = course_progress.next_lesson(library, progress, after=lesson.id)
    links = [each for link in lesson.next if (each := _link(link, library))]
    chief = next((each for each in links if each.primary), None)
    links = [each.but(primary=False) for each in links if each is not chief]
    links = [each for each in links if not onward or each.href != lesson_address(onward)]
    if lesson.steps[-1].is_summary:
        links.append(Button("Show the summary", action="back"))
    blocks: list[Block] = [
        Cards([Face(lesson.emblem, bare=True)], "fit", style="prize"),
        Stars(stars),
        Heading(title),
        Text(words, "muted"),
        *([Buttons(links, "list")] if links else []),
        *_reading(lesson.reading),
    ]
    if chief:
        main = chief
    elif onward:
        main = Button("Next lesson", note=onward.title, href=lesson_address(onward), primary=True)
    else:
        main = Button("Back to the map", href="learn", primary=True)
    again = Button("Play again", action="restart", icon="retry", style="quiet aside")
    return Scene(state="over", blocks=blocks, buttons=[again, main])


def _link(link: Link, library: Library) -> Button | None:
    """None where it leads to something hidden."""
    if link.lesson in library.lessons:
        lesson = library.lessons[link.lesson]
        return Button(link.label or lesson.title, href=lesson_address(lesson), primary=link.main)
    if link.quiz and (link.quiz in library.quizzes or link.quiz in SPECIAL_QUIZZES):
        title = (
            library.quizzes[link.quiz].title if link.quiz in library.quizzes else SPECIAL_QUIZZES[link.quiz]
        )
        return Button(link.label or f"Quiz: {title}", href=QuizLink(link.quiz).address(), primary=link.main)
    page = sitemap.pages().get("" if link.page == "home" else link.page) if link.page else None
    if page:
        verb = "Play" if page.group == "play" else "Go to"
        return Button(link.label or f"{verb} {page.title}", href=page.slug or "./", primary=link.main)
    return None


def _reading(items: tuple[Reading, ...]) -> Iterator[Block]:
    if items:
        entries = [
            Group([Text(each.title, "title"), *([Text(each.by, "muted")] if each.by else [])], href=each.url)
            for each in items
        ]
        yield Group([Heading("Further reading", level=3), *entries], "reading panel")
