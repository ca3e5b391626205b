"""A stand-in for the browser's speech, which notes what it is asked to say."""

import json

STAND_IN = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: Object.assign(new EventTarget(), {
    getVoices: () => VOICES,
    speak({lang, text, voice, onend}) {
        window.speaker = voice;
        said.push(`${lang} ${text}`);
        if (onend) setTimeout(onend);
    },
    cancel() {},
})});
"""
VOICES = [{"lang": lang, "localService": True} for lang in ("de-DE", "en-GB", "es-ES", "es-MX", "fr-FR")]


def with_voices(voices):
    return STAND_IN.replace("VOICES", json.dumps(voices))


def hears(page, words):
    page.wait_for_function("words => said.includes(words)", arg=words)
