function love.conf(t)
  t.window.title, t.window.width, t.window.height, t.window.msaa = "Blood Berets", 1040, 792, 4
  t.modules.audio, t.modules.sound, t.modules.joystick = false, false, false
  if os.getenv("HEADLESS") then t.modules.window, t.modules.graphics = false, false end
end
