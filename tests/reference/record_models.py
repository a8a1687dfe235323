"""Record what `transformers` computes, for tests/toolkit/test_models.py to hold our NumPy models to.

The course needs no PyTorch, so this runs in an environment of its own, and imports nothing of ours:

    python -m venv reference-env
    reference-env/bin/pip install torch transformers
    reference-env/bin/python tests/reference/record_models.py
"""

import json
from pathlib import Path
from random import Random

import torch
import transformers

MODELS = {
    "gpt2": ("openai-community/gpt2", "607a30d783dfa663caf39e06633721c8d4cfcd7e"),
    "smollm2": ("HuggingFaceTB/SmolLM2-135M-Instruct", "12fd25f77366fa6b3b4b768ec3050bf629380bac"),
}
STORY = Path(__file__).parents[2] / "course" / "tokencourse" / "data" / "texts" / "story.txt"
TEXTS = {
    "one token": "The",
    "a trailing space": "The capital of France is ",
    "code": "def add(a, b):\n    return a + b\n\n\nprint(add(12345, 678))",
    "other scripts": "naïve 片仮名 שלום 👩‍👩‍👧 <|endoftext|> SolidGoldMagikarp",
    "a chat": "<|im_start|>user\nWhat is 2 + 2?<|im_end|>\n<|im_start|>assistant\n",
}
MAX_ROWS = 8


def sample(model, random, ids, **options):
    """Of some rows: the likeliest tokens, the least likely, and a few drawn from the whole vocabulary."""
    tensors = {name: torch.tensor([value]) for name, value in options.items()}
    log_probs = model(torch.tensor([ids]), **tensors).logits[0].log_softmax(-1)
    mask = options.get("attention_mask", [1] * len(ids))
    real = [row for row in range(len(ids)) if mask[row]]  # What comes out at a pad means nothing.
    rows = {real[0], real[-1], *random.sample(real, min(MAX_ROWS, len(real)))}
    figures = []
    for row in sorted(rows):
        columns = log_probs[row].topk(3).indices.tolist() + [log_probs[row].argmin().item()]
        columns += random.sample(range(log_probs.shape[1]), 3)
        figures += [[row, column, round(log_probs[row, column].item(), 5)] for column in columns]
    return {"ids": ids, **options, "figures": figures}


def record(repo, revision):
    tokenizer = transformers.AutoTokenizer.from_pretrained(repo, revision=revision)
    model = transformers.AutoModelForCausalLM.from_pretrained(repo, revision=revision, dtype=torch.float32).eval()
    random = Random(0)
    cases = {about: sample(model, random, tokenizer.encode(text)) for about, text in TEXTS.items()}
    story = tokenizer.encode(STORY.read_text(encoding="utf-8"))
    cases["1,024 tokens"] = sample(model, random, story[:1024])
    cases["random ids"] = sample(model, random, random.sample(range(model.config.vocab_size), 40))

    padded = [tokenizer.eos_token_id] * 5 + story[:12]
    mask = [0] * 5 + [1] * 12
    cases["a mask"] = sample(model, random, padded, attention_mask=mask, position_ids=list(range(17)))
    cases["a mask and positions"] = sample(
        model, random, padded, attention_mask=mask, position_ids=[0] * 5 + list(range(12))
    )

    prompt = story[:12]
    written = model.generate(torch.tensor([prompt]), max_new_tokens=20, do_sample=False)[0, len(prompt) :]
    return {"cases": cases, "greedy": {"prompt": prompt, "written": written.tolist()}}


if __name__ == "__main__":
    torch.set_grad_enabled(False)
    recorded = {"recorded with": f"transformers {transformers.__version__}, torch {torch.__version__}, float32"}
    for name, (repo, revision) in MODELS.items():
        recorded[name] = record(repo, revision)
    text = json.dumps(recorded, separators=(",", ":"))
    Path(__file__).with_name("models.json").write_text(text + "\n", encoding="utf-8")
