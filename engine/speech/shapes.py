"""Input sizes that a rebuilt graph and the code that runs it must agree on. Lengths are in samples."""

VAD_CONTEXT = 32  # of the previous frame, which the model sees again
VAD_WINDOW = VAD_CONTEXT + 256
VAD_STATE_WIDTH = 128

# What one frame of Moonshine's second convolution sees, with a margin for upsampling on either side.
MOONSHINE_MARGIN = 16
MOONSHINE_WINDOW = 256 + 2 * MOONSHINE_MARGIN
